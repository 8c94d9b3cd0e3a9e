import { array, Longs, make } from "../heap";

/** The cheapest few of the items that are offered, cheapest first. Of equals, the lowest leads. */
@unmanaged
export class Ranking {
  /** A price in the high word and an item in the low. */
  entries!: Longs;
  size!: i32;
  room!: i32;
  /** Only an item that costs less than this can get in. */
  bar!: i32;

  static of(room: i32): Ranking {
    const ranking = make<Ranking>();
    ranking.entries = array<i64>(room + 1);
    ranking.size = 0;
    ranking.room = room;
    ranking.bar = i32.MAX_VALUE;
    return ranking;
  }

  item(place: i32): i32 {
    return i32(this.entries[place]);
  }

  price(place: i32): i32 {
    return i32(this.entries[place] >> 32);
  }

  offer(item: i32, price: i32): void {
    const entry = (i64(price) << 32) | item;
    const entries = this.entries;
    let place = this.size;
    for (; place > 0 && entries[place - 1] > entry; place--) entries[place] = entries[place - 1];
    entries[place] = entry;
    this.size = min(this.size + 1, this.room);
    if (this.size === this.room) this.bar = this.price(this.size - 1);
  }
}
