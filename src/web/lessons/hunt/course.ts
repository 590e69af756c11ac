import { huntPresets } from "../../../i18n/hunt.js";
import type { Course } from "../course.js";
import { LESSONS } from "./lessons.js";
import { PROBLEMS } from "./problems.js";

export const course: Course = { title: huntPresets["french-military"], order: 2, lessons: LESSONS, problems: PROBLEMS };
