// These files have no unicode-range: the last face is tried first, so Cyrillic loads on demand.
import "@fontsource/alegreya/cyrillic-500-italic.css";
import "@fontsource/alegreya/latin-500-italic.css";
import "@fontsource/alegreya/cyrillic-700.css";
import "@fontsource/alegreya/latin-700.css";
import "@fontsource/fira-sans-condensed/cyrillic-400.css";
import "@fontsource/fira-sans-condensed/latin-400.css";
import "@fontsource/fira-sans-condensed/cyrillic-600.css";
import "@fontsource/fira-sans-condensed/latin-600.css";
import "@fontsource/oswald/cyrillic-500.css";
import "@fontsource/oswald/latin-500.css";
import "@fontsource/oswald/cyrillic-600.css";
import "@fontsource/oswald/latin-600.css";
import "@fontsource/rubik-wet-paint/latin-400.css";
