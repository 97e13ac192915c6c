#ifndef WINNOW_DEVICE_H
#define WINNOW_DEVICE_H
#include "winnow.h"
#include <string.h>
#include <type_traits>

#pragma push_macro("ALL_LANES")
#undef ALL_LANES
namespace winnow {
namespace detail { // not part of the interface
#define ALL_LANES 0xFFFFFFFFu

static inline __device__ int lane_id(void) {
  int lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

static inline __device__ unsigned lowest_lanes(unsigned count) {
  return count < 32 ? (1u << count) - 1 : ALL_LANES;
}

static inline __device__ int first_lane(unsigned votes) {
  return __ffs(votes) - 1;
}

static inline __device__ uint32_t warp_sum(uint32_t value) {
  for (int distance = 16; distance > 0; distance /= 2)
    value += __shfl_xor_sync(ALL_LANES, value, distance);
  return value;
}

static inline __device__ uint32_t warp_scan(uint32_t value) {
  for (int distance = 1; distance < 32; distance *= 2) {
    const uint32_t earlier = __shfl_up_sync(ALL_LANES, value, distance);
    if (lane_id() >= distance)
      value += earlier;
  }
  return value;
}

static inline __device__ uint32_t group_sum(unsigned mask, uint32_t value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_add_sync(mask, value);
#else
  uint32_t sum = 0;
  for (unsigned rest = mask; rest; rest &= rest - 1)
    sum += __shfl_sync(mask, value, first_lane(rest));
  return sum;
#endif
}

static inline __device__ unsigned sum_of_lanes(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return group_sum(ALL_LANES, value);
#else
  return warp_sum(value);
#endif
}

typedef struct {
  unsigned before, total;
} Place;

static inline __device__ Place place_in_block(unsigned warp_count) {
  __shared__ unsigned counts[32];
  const int warp = threadIdx.x / 32, warps = blockDim.x / 32;
  if (lane_id() == 0)
    counts[warp] = warp_count;
  __syncthreads();
  const unsigned count = lane_id() < warps ? counts[lane_id()] : 0;
  return {sum_of_lanes(lane_id() < warp ? count : 0), sum_of_lanes(count)};
}

typedef unsigned long long State, Count;
enum { EMPTY, TOTAL, PREFIX };
enum { COUNT_BITS = 48, EPOCHS = 1 << 14 };

static inline __device__ State state_of(unsigned epoch, int status,
                                        Count count) {
  return (State)(epoch << 2 | status) << COUNT_BITS | count;
}

static inline __device__ int status_of(State state, unsigned epoch) {
  return state >> (COUNT_BITS + 2) == epoch ? state >> COUNT_BITS & 3 : EMPTY;
}

static inline __device__ Count count_of(State state) {
  return state & ((1ull << COUNT_BITS) - 1);
}

static inline __device__ State load_relaxed(const State *word) {
  State state;
  asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];"
               : "=l"(state)
               : "l"(word)
               : "memory");
  return state;
}

static inline __device__ void store_relaxed(State *word, State state) {
  asm volatile("st.relaxed.gpu.global.u64 [%0], %1;" ::"l"(word), "l"(state)
               : "memory");
}

struct Scratch {
  State *words; // the counter, and then the states
  size_t length;
};

template <class Tune> __device__ State *state_at(Scratch scratch, size_t tile) {
  return scratch.words + (tile + 1) * Tune::SPACING;
}

struct Ticket {
  unsigned tile, epoch;
};

template <class Tune>
__device__ void publish(Scratch scratch, Ticket ticket, int status,
                        Count count) {
  if (Tune::IN_PLACE)
    __threadfence();
  store_relaxed(state_at<Tune>(scratch, ticket.tile),
                state_of(ticket.epoch, status, count));
}

template <class Tune>
__device__ Count look_back(Scratch scratch, Ticket ticket) {
  if (Tune::PAUSE_NS > 0)
    __nanosleep(Tune::PAUSE_NS);
  Count before = 0;
  for (int other = ticket.tile - 1 - lane_id();; other -= 32) {
    State state = state_of(ticket.epoch, PREFIX, 0);
    int status;
    do {
      if (other >= 0)
        state = load_relaxed(state_at<Tune>(scratch, other));
      status = status_of(state, ticket.epoch);
    } while (__any_sync(ALL_LANES, status == EMPTY));
    const unsigned prefixes = __ballot_sync(ALL_LANES, status == PREFIX);
    const int nearest = prefixes ? first_lane(prefixes) : 32;
    before += sum_of_lanes(lane_id() < nearest ? count_of(state) : 0);
    if (prefixes)
      return before + count_of(__shfl_sync(ALL_LANES, state, nearest));
  }
}

template <class Tune>
__device__ void settle(Count *base, Count *count, Scratch scratch,
                       Ticket ticket, unsigned total) {
  const Count before = look_back<Tune>(scratch, ticket);
  if (Tune::IN_PLACE) {
    __threadfence();
    __syncwarp();
  }
  if (lane_id() == 0) {
    publish<Tune>(scratch, ticket, PREFIX, before + total);
    *base = before;
    if (ticket.tile == gridDim.x - 1)
      *count = before + total;
  }
}

template <class Tune> __device__ Ticket draw_ticket(Scratch scratch) {
  __shared__ State drawn;
  if (threadIdx.x == 0)
    drawn = atomicAdd(scratch.words, 1);
  __syncthreads();
  const Ticket ticket = {(unsigned)drawn, (unsigned)(drawn >> 32) % EPOCHS};
  if (ticket.tile >= gridDim.x)
    __trap(); // the scratch was never zeroed
  if (ticket.tile == gridDim.x - 1) {
    if (threadIdx.x == 0)
      atomicAdd(scratch.words, (1ull << 32) - gridDim.x);
    if (ticket.epoch % (EPOCHS / 2) == 0)
      for (size_t tile = gridDim.x + threadIdx.x;
           (tile + 1) * Tune::SPACING < scratch.length; tile += blockDim.x)
        *state_at<Tune>(scratch, tile) = 0;
  }
  return ticket;
}

template <class Item, class Least>
using Wider = std::conditional_t<(sizeof(Item) > sizeof(Least)), Item, Least>;

template <class Item, int bytes> struct alignas(bytes) Vector {
  static_assert(std::is_unsigned_v<Item>, "pass other types as their bits");
  typedef Wider<Item, uint32_t> Word;
  enum { ITEMS = bytes / sizeof(Item), PER_WORD = sizeof(Word) / sizeof(Item) };
  Word words[ITEMS / PER_WORD];

  __device__ Item operator[](int i) const {
    return words[i / PER_WORD] >> (i % PER_WORD * 8 * sizeof(Item));
  }
};

template <class Tune, class Item> struct Hand {
  typedef Vector<Item, Tune::VECTOR_BYTES> Part;
  enum { ROW = 32 * Part::ITEMS, TILE = Tune::THREADS / 32 * Tune::ROWS * ROW };
  Part parts[Tune::ROWS];
  unsigned keep[Tune::ROWS]; // a bit for each item of a part

  static __device__ int first() { // the thread's first item, within the tile
    return threadIdx.x / 32 * Tune::ROWS * ROW + lane_id() * Part::ITEMS;
  }
};

template <class Item> struct Below {
  Item limit;
  __device__ bool operator()(Item item) const { return item < limit; }
};

template <class Test, class Part>
__device__ unsigned decide(Test test, Part part) {
  unsigned keep = 0;
  for (int i = 0; i < Part::ITEMS; i++)
    if (test(part[i]))
      keep |= 1u << i;
  return keep;
}

static inline __device__ unsigned decide(Below<uint8_t> test,
                                         Vector<uint8_t, 16> part) {
  unsigned keep = 0;
  for (int i = 3; i >= 0; i--) {
    const unsigned ones = __vsetltu4(part.words[i], test.limit * 0x01010101u);
    keep = __dp4a(ones, 0x08040201u, keep << 4);
  }
  return keep;
}

template <class Item> __host__ __device__ size_t lead_of(const Item *in) {
  return (uintptr_t)in % 128 / sizeof(Item);
}

static inline __device__ unsigned existing_items(int64_t at, int64_t items,
                                                 int64_t n) {
  const int64_t none = 0;
  return lowest_lanes(max(none, min(items, n - at))) &
         ~lowest_lanes(max(none, -at));
}

template <class Part, class Item>
__device__ Part load_some(const Item *items, unsigned wanted) {
  if (wanted == lowest_lanes(Part::ITEMS))
    return *(const Part *)items;
  Part part = {};
  for (; wanted; wanted &= wanted - 1) {
    const Item item = items[first_lane(wanted)];
    memcpy((Item *)part.words + first_lane(wanted), &item, sizeof item);
  }
  return part;
}

template <class Tune, class Item, class Test>
__device__ Hand<Tune, Item> load_tile(const Item *in, size_t n, unsigned tile,
                                      Test test) {
  typedef Hand<Tune, Item> Mine;
  typedef typename Mine::Part Part;
  const int64_t start = (int64_t)tile * Mine::TILE - lead_of(in);
  const int64_t first = start + Mine::first();
  Mine hand;
  if (start >= 0 && start + Mine::TILE <= (int64_t)n) {
    for (int row = 0; row < Tune::ROWS; row++)
      hand.parts[row] = *(const Part *)(in + first + row * Mine::ROW);
    for (int row = 0; row < Tune::ROWS; row++)
      hand.keep[row] = decide(test, hand.parts[row]);
  } else {
    for (int row = 0; row < Tune::ROWS; row++) {
      const int64_t at = first + row * Mine::ROW;
      hand.keep[row] = existing_items(at, Part::ITEMS, n);
      hand.parts[row] = load_some<Part>(in + at, hand.keep[row]);
    }
    for (int row = 0; row < Tune::ROWS; row++)
      hand.keep[row] &= decide(test, hand.parts[row]);
  }
  return hand;
}

template <class Tune, class Item>
__device__ Place count_tile(const Hand<Tune, Item> &hand) {
  unsigned mine = 0;
  for (int row = 0; row < Tune::ROWS; row++)
    mine += __popc(hand.keep[row]);
  return place_in_block(sum_of_lanes(mine));
}

template <class Tune, class Item>
__device__ void pack(Item *stage, const Hand<Tune, Item> &hand) {
#pragma unroll
  for (int row = 0; row < Tune::ROWS; row++) {
    const unsigned mine = __popc(hand.keep[row]), so_far = warp_scan(mine);
    Item *slot = stage + (so_far - mine);
    for (int i = 0; i < hand.parts[row].ITEMS; i++)
      if (hand.keep[row] >> i & 1) {
        *slot = hand.parts[row][i];
        slot++;
      }
    stage += __shfl_sync(ALL_LANES, so_far, 31);
  }
}

template <class Tune, class Item>
__device__ void write_out(Item *out, const Item *stage, int total) {
  typedef Wider<Item, typename Tune::Store> Word;
  const int me = threadIdx.x, per_word = sizeof(Word) / sizeof(Item);
  const int to_boundary = -(uintptr_t)out % Tune::ALIGN_BYTES / sizeof(Item);
  const int head = min(total, to_boundary), words = (total - head) / per_word;
  const int tail = head + words * per_word;
  if (me < head)
    out[me] = stage[me];
  if (tail + me < total)
    out[tail + me] = stage[tail + me];
  Word *to = (Word *)(out + head);
  const Word *from = (const Word *)stage + head / per_word;
  const int shift = head % per_word * 8 * sizeof(Item);
  for (int i = me; i < words; i += Tune::THREADS)
    to[i] =
        per_word > 1 ? __funnelshift_r(from[i], from[i + 1], shift) : from[i];
}

struct Tuned {
  enum {
    THREADS = 256,
    BLOCKS = 4,           // to fit on an SM together
    ROWS = 8,             // vectors for each thread
    VECTOR_BYTES = 16,    // loaded by a thread at once
    SPACING = 8,          // words from one state to the next
    ALIGN_BYTES = 128,    // where a warp's stores begin
    PREFETCH_STATE = 1,   // yes or no
    PREFETCH_LINES = 128, // of input
    PAUSE_NS = 500,       // before looking back
    IN_PLACE = 0,         // for the next chapter
  };
  typedef uint32_t Store; // the least that a thread writes at once
};

struct Small : Tuned {
  enum { ROWS = 4, PAUSE_NS = 0, UP_TO_BYTES = 4 << 20 };
};

static inline __device__ void prefetch(const void *address) {
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

template <class Tune, class Item>
__device__ void guess_tile(const Item *in, size_t n, Scratch scratch) {
  const int line = threadIdx.x - 32;
  const size_t at =
      (size_t)blockIdx.x * Hand<Tune, Item>::TILE + line * (128 / sizeof(Item));
  if (Tune::PREFETCH_STATE && line == 0)
    prefetch(state_at<Tune>(scratch, blockIdx.x));
  if (line >= 0 && line < Tune::PREFETCH_LINES && at < n)
    prefetch(in + at);
}

struct Packed {
  unsigned tile;
  Count base;
  Place place;
};

template <class Tune, class Item>
__device__ void deliver(Item *out, Item *stage, Packed packed,
                        const Hand<Tune, Item> &) {
  write_out<Tune>(out + packed.base, stage, packed.place.total);
}

template <class Tune, class Item, class Output>
__device__ void finish_tile(Output out, Count *count,
                            const Hand<Tune, Item> &hand, Scratch scratch,
                            Ticket ticket) {
  alignas(16) __shared__ Item stage[Hand<Tune, Item>::TILE + 4];
  __shared__ Count base;
  const Place place = count_tile(hand);
  if (threadIdx.x == 0)
    publish<Tune>(scratch, ticket, TOTAL, place.total);
  pack(stage + place.before, hand);
  if (threadIdx.x < 32)
    settle<Tune>(&base, count, scratch, ticket, place.total);
  __syncthreads();
  deliver(out, stage, Packed{ticket.tile, base, place}, hand);
}

template <class Tune, class Output, class Item, class Test>
__global__ void __launch_bounds__(Tune::THREADS, Tune::BLOCKS)
    compact(Output out, Count *count, const Item *in, size_t n, Test test,
            Scratch scratch) {
  guess_tile<Tune>(in, n, scratch);
  const Ticket ticket = draw_ticket<Tune>(scratch);
  const auto hand = load_tile<Tune>(in, n, ticket.tile, test);
  finish_tile(out, count, hand, scratch, ticket);
}

template <class Tune, class Item> size_t tiles_for(const Item *in, size_t n) {
  return n ? (lead_of(in) + n - 1) / Hand<Tune, Item>::TILE + 1 : 1;
}

template <class Tune, class Output, class Item, class Test>
cudaError_t launch(Output out, Count *count, const Item *in, size_t n,
                   Test test, Scratch scratch, cudaStream_t stream) {
  const size_t tiles = tiles_for<Tune>(in, n);
  if (tiles > INT32_MAX || (tiles + 1) * Tune::SPACING > scratch.length)
    return cudaErrorInvalidValue;
  const cudaLaunchConfig_t shape = {(unsigned)tiles, Tune::THREADS, 0,
                                    stream,          NULL,          0};
  return cudaLaunchKernelEx(&shape, compact<Tune, Output, Item, Test>, out,
                            count, in, n, test, scratch);
}

template <class Output, class Item, class Test>
cudaError_t compact_if(Output out, Count *count, const Item *in, size_t n,
                       Test test, Scratch scratch, cudaStream_t stream) {
  return n <= Small::UP_TO_BYTES / sizeof(Item)
             ? launch<Small>(out, count, in, n, test, scratch, stream)
             : launch<Tuned>(out, count, in, n, test, scratch, stream);
}

static inline size_t scratch_bytes_for(size_t input_bytes) {
  const size_t small = Small::UP_TO_BYTES / Hand<Small, uint8_t>::TILE;
  const size_t large = input_bytes / Hand<Tuned, uint8_t>::TILE;
  return ((large > small ? large : small) + 3) * Tuned::SPACING * sizeof(State);
}

template <class Item> struct Capped {
  Item *items;
  size_t capacity;
  __device__ int room(Count base, unsigned total) const {
    return base < capacity ? min((Count)total, capacity - base) : 0;
  }
};

template <class Tune, class Item>
__device__ void deliver(Capped<Item> out, Item *stage, Packed packed,
                        const Hand<Tune, Item> &) {
  write_out<Tune>(out.items + packed.base, stage,
                  out.room(packed.base, packed.place.total));
}

struct InPlace : Tuned {
  enum { IN_PLACE = 1, PAUSE_NS = 0 };
};

static inline Scratch scratch_of(winnow_workspace workspace) {
  return {(State *)workspace.memory, workspace.bytes / sizeof(State)};
}

template <class Item, class Test>
cudaError_t select_items(Capped<Item> out, Count *count, const Item *in,
                         size_t n, Test test, Scratch scratch,
                         cudaStream_t stream) {
  return out.items == in
             ? launch<InPlace>(out, count, in, n, test, scratch, stream)
             : compact_if(out, count, in, n, test, scratch, stream);
}

struct Always {
  template <class Item> __device__ bool operator()(Item) const { return true; }
};

template <class Type>
using BitsOf = std::conditional_t<
    sizeof(Type) == 1, uint8_t,
    std::conditional_t<
        sizeof(Type) == 2, uint16_t,
        std::conditional_t<sizeof(Type) == 4, uint32_t, uint64_t>>>;

template <class Type, class Test> struct Typed {
  Test test;
  __device__ bool operator()(BitsOf<Type> bits) const {
    Type item;
    memcpy((void *)&item, &bits, sizeof item);
    return test(item);
  }
};

template <class Tune, class Item, class Type, class Test>
__device__ Hand<Tune, Item> load_tile(const Item *in, size_t n, unsigned tile,
                                      Typed<Type, Test> test) {
  Hand<Tune, Item> hand = load_tile<Tune>(in, n, tile, Always());
#pragma unroll
  for (int row = 0; row < Tune::ROWS; row++)
    for (int i = 0; i < hand.parts[row].ITEMS; i++)
      if (hand.keep[row] >> i & 1 && !test(hand.parts[row][i]))
        hand.keep[row] ^= 1u << i;
  return hand;
}
} // namespace detail

template <class Type, class Test>
winnow_status select_if(Type *out, size_t capacity, uint64_t *count,
                        const Type *in, size_t n, Test test,
                        winnow_workspace workspace, cudaStream_t stream) {
  using namespace detail;
  typedef BitsOf<Type> Item;
  static_assert(sizeof(Type) == sizeof(Item), "items take 1, 2, 4 or 8 bytes");
  if (const winnow_status refusal =
          winnow_check({out, capacity, sizeof(Item)}, count,
                       {in, n, sizeof(Item)}, winnow_unsigned(0, 0), workspace))
    return refusal;
  return -(int)select_items(Capped<Item>{(Item *)out, capacity},
                            (detail::Count *)count, (const Item *)in, n,
                            Typed<Type, Test>{test}, scratch_of(workspace),
                            stream);
}

struct Tile {
  unsigned number;
  detail::Ticket ticket; // private, like the scratch
  detail::Scratch scratch;
};

inline __host__ __device__ size_t bytes_for_blocks(size_t blocks) {
  return (blocks + 1) * detail::Tuned::SPACING * sizeof(detail::State);
}

static inline __device__ Tile begin_tile(winnow_workspace workspace) {
  if (workspace.bytes < bytes_for_blocks(gridDim.x) || blockDim.x % 32 != 0 ||
      gridDim.y * gridDim.z * blockDim.y * blockDim.z != 1)
    __trap();
  const detail::Scratch scratch = {(detail::State *)workspace.memory,
                                   workspace.bytes / sizeof(detail::State)};
  const detail::Ticket ticket = detail::draw_ticket<detail::Tuned>(scratch);
  return {ticket.tile, ticket, scratch};
}

static inline __device__ uint64_t claim(Tile tile, unsigned mine,
                                        uint64_t *count) {
  __shared__ detail::Count base;
  if (mine > 1 << 16)
    __trap(); // the totals of 32 tiles must fit in 32 bits
  const unsigned so_far = detail::warp_scan(mine);
  const auto place = detail::place_in_block(__shfl_sync(ALL_LANES, so_far, 31));
  if (threadIdx.x == 0)
    detail::publish<detail::Tuned>(tile.scratch, tile.ticket, detail::TOTAL,
                                   place.total);
  if (threadIdx.x < 32)
    detail::settle<detail::Tuned>(&base, (detail::Count *)count, tile.scratch,
                                  tile.ticket, place.total);
  __syncthreads();
  return base + place.before + (so_far - mine);
}
} // namespace winnow
#pragma pop_macro("ALL_LANES")
#endif
