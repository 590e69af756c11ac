import { serve } from "../../kit/worker/serve.js";
import { frenchWork } from "./lessons/french/work.js";
import { wolfWork } from "./lessons/wolf/work.js";
import { playWork } from "./work.js";

serve(playWork, frenchWork, wolfWork);
