import { serve } from "../../kit/worker/serve.js";
import { frenchWork } from "./lessons/french/work.js";
import { jumpWork } from "./lessons/jumps/work.js";
import { wolfWork } from "./lessons/wolf/work.js";
import { questionWork } from "./questions/work.js";
import { withKeptTables } from "./tables.js";
import { playWork } from "./work.js";

serve(withKeptTables(playWork), frenchWork, wolfWork, jumpWork, questionWork);
