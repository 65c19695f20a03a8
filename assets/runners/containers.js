// The containers that LeetCode gives to every JavaScript program.

class Deque {
  #items = new Map(); #first = 0; #end = 0;
  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  pushBack(item) { this.#items.set(this.#end++, item); return this; }
  pushFront(item) { this.#items.set(--this.#first, item); return this; }
  popFront() { return this.size() ? this.#take(this.#first++) : null; }
  popBack() { return this.size() ? this.#take(--this.#end) : null; }
  #take(index) { const item = this.#items.get(index); this.#items.delete(index); return item; }
  front() { return this.size() ? this.#items.get(this.#first) : null; }
  back() { return this.size() ? this.#items.get(this.#end - 1) : null; }
  size() { return this.#end - this.#first; }
  isEmpty() { return !this.size(); }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index)); }
  clear() { this.#items.clear(); this.#first = this.#end; }
  clone() { return new this.constructor(this.toArray()); }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  push(item) { return this.pushBack(item); }
  pop() { return this.popFront(); }
}

// A binary heap. `compare` is a function as for `sort`, or an object that has one.
class PriorityQueue {
  #heap = []; #compare;
  constructor(compare, items = []) {
    this.#compare = compare?.compare ?? compare;
    for (const item of items) this.#add(item);
  }
  static fromArray(items, compare) { return new this(compare, items); }
  #add(item) {
    const heap = this.#heap;
    let place = heap.length;
    for (let parent; place > 0 && this.#compare(heap[(parent = (place - 1) >> 1)], item) > 0; place = parent) heap[place] = heap[parent];
    heap[place] = item;
  }
  enqueue(item) { this.#add(item); return this; }
  dequeue() {
    const heap = this.#heap;
    if (heap.length < 2) return heap.pop() ?? null;
    const first = heap[0], last = heap.pop();
    let place = 0;
    for (let child; (child = 2 * place + 1) < heap.length; place = child) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
  }
  push(...given) { return this.enqueue(...given); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  back() { return this.toArray().pop() ?? null; }
  size() { return this.#heap.length; }
  isEmpty() { return !this.size(); }
  toArray() { return [...this.#heap].sort((one, other) => (this.#compare(one, other) > 0 ? 1 : -1)); }
  contains(isWanted) { return this.#heap.some((item) => isWanted(item)); }
  remove(isUnwanted) {
    const all = this.toArray(), removed = [];
    this.clear();
    for (const item of all) isUnwanted(item) ? removed.push(item) : this.#add(item);
    return removed;
  }
  fix() { this.remove(() => false); return this; }
  clear() { this.#heap = []; }
  *[Symbol.iterator]() { while (this.size()) yield this.dequeue(); }
}

// LeetCode's older queues gave back `{ priority, element }`, and its newer ones give back the element alone.
// A program shows which it expects by how it makes and fills the queue, or else by whether it says `element`.
function orderedBy(direction, saysElement) {
  return class extends PriorityQueue {
    #state;
    constructor(options, items) {
      const state = { isOlder: Boolean(options?.priority) || (!options && saysElement), priorityOf: options?.priority };
      const keyOf = (item) => (state.isOlder ? item.priority : typeof options === "function" ? options(item) : item);
      super(options?.compare ?? ((one, other) => direction * ((keyOf(one) > keyOf(other)) - (keyOf(one) < keyOf(other)))), items);
      this.#state = state;
    }
    enqueue(element, ...[priority, ...more]) {
      const state = this.#state;
      // `forEach` passes more than two arguments, and its second is no priority.
      if (priority !== undefined && !more.length && this.isEmpty()) state.isOlder = true;
      return super.enqueue(state.isOlder ? { priority: priority ?? state.priorityOf?.(element) ?? element, element } : element);
    }
  };
}

module.exports = (source) => {
  const saysElement = /\.element\b|\{[^{}]*\belement\b[^{}]*\}\s*=/.test(source);
  return { Deque, Queue, PriorityQueue, MinPriorityQueue: orderedBy(1, saysElement), MaxPriorityQueue: orderedBy(-1, saysElement) };
};
