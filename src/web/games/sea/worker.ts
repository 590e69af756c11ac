import { serve } from "../../kit/worker/serve.js";
import { lessonWork } from "./lessons/work.js";
import { questionWork } from "./questions/work.js";
import { taskWork } from "./tasks/work.js";
import { countAhead } from "./workers/linked-odds.js";
import { playWork } from "./workers/work.js";

serve(playWork, lessonWork, taskWork, questionWork);
countAhead(self.name);
