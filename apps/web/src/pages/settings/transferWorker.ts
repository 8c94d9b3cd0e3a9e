import { GAMES } from "@pegbox/play/games";
import { type TransferRequest, transfer } from "../../features/settings/transfer.ts";

self.onmessage = async ({ data }: MessageEvent<TransferRequest>) =>
  self.postMessage(await transfer(GAMES, data));
