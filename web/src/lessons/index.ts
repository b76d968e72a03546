export { LessonCoach } from "./LessonCoach";
