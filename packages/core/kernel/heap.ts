// All memory is one stack. A function notes the top, takes what it needs and frees back to the
// note. Nothing is collected or zeroed, and arrays are bare addresses that don't know their length.

export type Bytes = StaticArray<u8>;
export type Ints = StaticArray<i32>;
export type Longs = StaticArray<i64>;

let top: usize = __heap_base;
let end: usize = 0;

export function heapTop(): usize {
  return top;
}

export function freeFrom(address: usize): void {
  top = address;
}

export function take(size: usize): usize {
  const address = (top + 15) & -16;
  top = address + size;
  if (top > end) grow();
  return address;
}

function grow(): void {
  const pages = i32((top + (top >> 1)) >> 16) + 1;
  if (pages > memory.size() && memory.grow(pages - memory.size()) < 0) unreachable();
  end = usize(memory.size()) << 16;
}

export function make<Struct>(): Struct {
  return changetype<Struct>(take(offsetof<Struct>()));
}

export function array<Item>(length: i32): StaticArray<Item> {
  return changetype<StaticArray<Item>>(take(length * sizeof<Item>()));
}
