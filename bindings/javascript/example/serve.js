import { serve } from "./server.js";

console.log(`Open ${(await serve()).address}`);
