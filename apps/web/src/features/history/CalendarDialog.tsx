import { t } from "@pegbox/messages/calendar";
import type { Store } from "@pegbox/play";
import { gameTitle } from "@pegbox/play/catalogue";
import { localDate } from "@pegbox/play/features/dailies";
import {
  addMonths,
  type CalendarDay,
  calendarLegend,
  DAY_MARKS,
  describeDay,
  loadCalendar,
  weekdayNames,
} from "@pegbox/play/features/dailies/calendar";
import { type ReactNode, useCallback, useState } from "react";
import type { GameContests } from "../../frame/contests.ts";
import { useLoaded } from "../../frame/useLoaded.ts";
import { Button } from "../../ui/Button.tsx";
import { Facts } from "../../ui/Card.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { SiteLink } from "../../ui/SiteLink.tsx";
import styles from "./Calendar.module.css";

interface CalendarDialogProps {
  readonly contests: GameContests;
  onClose(): void;
}

/** A game's dailies by the month. Each day up to today opens its own. */
export function CalendarDialog({
  contests: { daily, codec },
  onClose,
}: CalendarDialogProps): ReactNode {
  const thisMonth = addMonths(localDate(), 0);
  const [shown, setShown] = useState(thisMonth);
  const calendar = useLoaded(
    useCallback((store: Store) => loadCalendar(store, daily.adapter), [daily]),
  );
  const month = calendar?.ok ? calendar.value(shown) : null;
  return (
    <Dialog title={t.title({ game: gameTitle(codec.name) })} onClose={onClose}>
      <div className={styles.months}>
        <Button repeats aria-label={t.earlier()} onClick={() => setShown(addMonths(shown, -1))}>
          ‹
        </Button>
        <h3 aria-live="polite">{month?.title}</h3>
        <Button
          repeats
          aria-label={t.later()}
          disabled={shown === thisMonth}
          onClick={() => setShown(addMonths(shown, 1))}
        >
          ›
        </Button>
      </div>
      <div className={styles.days}>
        {weekdayNames().map((name) => (
          <small key={name} aria-hidden="true">
            {name}
          </small>
        ))}
        {[...(month?.weeks.flat() ?? []).entries()].map(([at, day]) =>
          day === null ? <span key={at} /> : <Day key={at} day={day} path={`/${codec.name}`} />,
        )}
      </div>
      <Facts facts={calendarLegend()} />
    </Dialog>
  );
}

function Day({ day, path }: { day: CalendarDay; path: string }): ReactNode {
  const { date, state } = day;
  if (state === "future") return <span>{day.day}</span>;
  return (
    <SiteLink
      href={`${path}?daily=${date}`}
      aria-label={describeDay(day)}
      aria-current={date === localDate() ? "date" : undefined}
      title={describeDay(day)}
      data-state={state}
    >
      {day.day}
      {state !== "open" && <b>{DAY_MARKS[state]}</b>}
    </SiteLink>
  );
}
