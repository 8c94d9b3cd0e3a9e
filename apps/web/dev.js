import { serve } from "./serve.js";

const port = Number(process.env.PORT || 3000);
console.log(await serve({ host: "127.0.0.1", port, dev: true }));
