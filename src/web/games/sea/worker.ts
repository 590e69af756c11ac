import { serve } from "../../kit/worker/serve.js";
import { lessonWork } from "./lessons/work.js";
import { taskWork } from "./tasks/work.js";
import { playWork } from "./workers/work.js";

serve(playWork, lessonWork, taskWork);
