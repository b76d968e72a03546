const words = {
  title: "Voice and video",
  join: "Join the call",
  leave: "Leave the call",
  settings: "Call settings",
  empty: "Nobody is in the call yet",
  friends_one: "{{count}} friend is in the call",
  friends_other: "{{count}} friends are in the call",
  elsewhere: "You are in the call in another window",
  mute: "Mute",
  unmute: "Unmute",
  microphoneOn: "Turn the microphone on",
  cameraOn: "Turn the camera on",
  cameraOff: "Turn the camera off",
  hold: "Hold to talk",
  pushToTalk: "Push to talk",
  keys: {
    mute: "The M key mutes and unmutes.",
    hold: "Hold the V key or the microphone button to talk.",
  },
  yourMicrophone: "Your microphone",
  level: "Microphone level",
  test: "Hear myself",
  status: {
    opening: "Allow it if the browser asks",
    recording: "Say something…",
    playing: "This is how you sound",
    listening: "Off: you are only listening",
    pushToTalk: "Hold the button or V to talk",
    muted: "Muted",
    open: "On: the call can hear you",
  },
  mark: {
    speaking: "Speaking",
    open: "In the call",
    muted: "Muted",
    none: "Only listening",
  },
  volumes: "Friends’ volume",
  volume: "Volume: {{name}}",
  route: {
    connecting: "Connecting…",
    mending: "The link dropped. Mending it…",
    server: "No direct link could be made, so sound goes through the game’s server, without video.",
    unsupported:
      "WebRTC is missing or switched off in this browser, so sound goes through the game’s server, without video.",
    spared: "Video is paused to keep the sound clear.",
  },
  device: {
    microphone: "Microphone",
    camera: "Camera",
    speaker: "Speakers",
    system: "System default",
  },
  blocked: "The browser is holding back the sound. Click or tap anywhere to hear the call.",
  fault: {
    microphone: {
      insecure:
        "Browsers give a microphone only to HTTPS pages. Ask the host for an https:// link. You can still listen and play.",
      refused:
        "The microphone is blocked. Allow it in this site’s settings, beside the address. You can still listen and play.",
      missing: "No microphone was found. You can still listen and play.",
      busy: "The microphone would not start: another program may be using it. You can still listen and play.",
    },
    camera: {
      insecure: "Browsers give a camera only to HTTPS pages. The call goes on without yours.",
      refused:
        "The camera is blocked. Allow it in this site’s settings, beside the address. The call goes on without it.",
      missing: "No camera was found. The call goes on without it.",
      busy: "The camera would not start: another program may be using it. The call goes on without it.",
    },
  },
  notice: {
    noRoute: "No direct link to {{name}}: sound goes through the game’s server, without video.",
    displaced: "You joined the call in another window, so this one has left it.",
    notLoaded: "The call did not load. Check your connection and reload the page.",
    testFailed: "The microphone could not be recorded. Try again.",
  },
};

export default words;

declare module "../../i18n/namespaces" {
  interface Namespaces {
    call: typeof words;
  }
}
