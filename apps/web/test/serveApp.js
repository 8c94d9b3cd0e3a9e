import { serve } from "../serve.js";

console.log(`Ready at ${await serve({ host: "127.0.0.1", port: Number(process.env.PORT) })}`);
