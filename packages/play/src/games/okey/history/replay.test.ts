import { okey } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { expect, it } from "vitest";
import { createInlineRunner } from "../../../frame/jobRunner.ts";
import { newGuidedMatch } from "../choice.ts";
import { okeyJobs } from "../jobs/index.ts";
import { okeyCommentator } from "./replay.ts";

const dealt = okey.view(newGuidedMatch().state, 0);
const shown = { ...dealt, mayShow: false };
const less = (tile) => dealt.rack.filter((held) => held !== tile);
const offered = { ...shown, step: "draw", mayTake: true, offered: "R12", rack: less("Y1") };
const winning = { ...shown, rack: "R1 R2 R3 B1 B2 B3 K1 K2 K3 K7 K8 K9 K10 K11 Y5".split(" ") };

it.each([
  [dealt, { type: "show" }, "good", "The hint agrees."],
  [dealt, { type: "discard", tile: "Y1" }, "poor", "twin was not shown"],
  [shown, { type: "discard", tile: "B3" }, "poor", "1 tile further from a win"],
  [offered, { type: "draw" }, "poor", "R12 would have"],
  [winning, { type: "discard", tile: "R1" }, "poor", "a win was passed up"],
  [winning, { type: "finish", tile: "K7" }, "neutral", "The hint differs."],
])("grades move %#", async (before, move, tone, words) => {
  const moment = { before, move, after: before, ownSeat: 0 };
  const comment = await okeyCommentator.comment(moment, createInlineRunner(okeyJobs), {});
  expect([comment.tone, say(comment.text)]).toEqual([tone, expect.stringContaining(words)]);
});
