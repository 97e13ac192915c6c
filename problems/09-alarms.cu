// The problem for chapter 9: report the readings that are out of range.
#include "grader/library.h"
#include <math.h>

typedef struct {
  uint64_t alarms, faults, first_fault;
} Findings;

#ifdef STARTER
// Your part, from chapter 9. `in` holds in.n floats, perhaps none. The types of
// `in` and `out` are these, where a width is the bytes in one item:
//   typedef struct { const void *items; size_t n, width; } winnow_input;
//   typedef struct { void *items; size_t capacity, width; } winnow_output;
// A NaN is a fault. Any other reading that is below `low` or above `high` is an
// alarm, even if it is infinite. Write the first out.capacity alarms to `out`,
// in order, or all of them if there are fewer. Write nothing else there, and do
// not change `in`.
// Fill in *found, which is on the host. The grader has declared:
//   typedef struct { uint64_t alarms, faults, first_fault; } Findings;
// They are the number of all the alarms, the number of faults, and the index of
// the first fault, or in.n if there is none.
// `spare` has room for in.n floats, and `words` for 4 words of 64 bits. Those
// two, the arrays and the workspace are on the device. The workspace holds
// rubbish. Use stream 0, and wait when you must. Write no kernel, allocate
// nothing, and copy no readings to the host. If the library refuses a call,
// return that status, having written nothing to `out`. Or else return
// WINNOW_OK. Besides winnow_select and the rules, you may want:
//   winnow_workspace_clear(workspace, stream)
//   winnow_indices(out, count, in, rule, workspace, stream)
// The second writes the keepers' indices, whose width may be 4 or 8.
static winnow_status find_alarms(Findings *found, winnow_output out,
                                 winnow_input in, float low, float high,
                                 float *spare, uint64_t *words,
                                 winnow_workspace workspace) {
  // Your code goes here.
  return {}; // all zeros, for now
}
#else
static winnow_status find_alarms(Findings *found, winnow_output out,
                                 winnow_input in, float low, float high,
                                 float *spare, uint64_t *words,
                                 winnow_workspace workspace) {
  const winnow_rule is_number = winnow_float(-INFINITY, INFINITY);
  winnow_status status = winnow_workspace_clear(workspace, 0);
  // Room for one index gives the first fault, and the count gives them all.
  if (status == WINNOW_OK)
    status = winnow_indices({words + 1, 1, 8}, words, in, winnow_not(is_number),
                            workspace, 0);
  // NaN is within no bounds, so this keeps the faults as well as the alarms.
  if (status == WINNOW_OK)
    status = winnow_select({spare, in.n, 4}, words + 2, in,
                           winnow_not(winnow_float(low, high)), workspace, 0);
  if (status != WINNOW_OK)
    return status;
  // One copy waits for both calls, and gives the length of the next input.
  uint64_t got[3];
  CHECK(cudaMemcpy(got, words, sizeof got, cudaMemcpyDeviceToHost));
  *found = {got[2] - got[0], got[0], got[0] ? got[1] : in.n};
  // Only this last call may be cut short by the capacity.
  return winnow_select(out, words, {spare, got[2], 4}, is_number, workspace, 0);
}
#endif

int main(void) {
  // About one reading in `spacing` is a fault, or none if that is 0.
  const struct {
    uint32_t n, room, spacing;
    float low, high;
    bool is_refused;
  } logs[] = {{20, 4, 4, -5, 5, false},
              {20, 30, 3, -9, 2, false},
              {31, 8, 0, 0, 7, false},
              {33, 5, 1, -1, 1, false},
              {0, 3, 0, -1, 1, false},
              {200, 0, 30, 3, 3, false},
              {257, 99, 9, -INFINITY, 0, false},
              {300, 9, 50, -INFINITY, INFINITY, false},
              {9000, 9000, 2, -7, 7, false},
              {30001, 700, 9000, -9, 8, false},
              {9000, 50, 10, -5, 5, true}};
  for (size_t k = 0; k < sizeof logs / sizeof *logs; k++) {
    const uint32_t n = logs[k].n, room = logs[k].room;
    const float low = logs[k].low, high = logs[k].high;
    const bool is_refused = logs[k].is_refused;
    grade_case("n = %u, capacity = %u, from %g to %g%s", n, room, low, high,
               is_refused ? ", and the workspace is too small" : "");
    const winnow_workspace work =
        grade_workspace(is_refused ? 8 : winnow_workspace_bytes(n, 4));
    float *spare = (float *)grade_scratch(4 * n);
    uint64_t *words = (uint64_t *)grade_scratch(32);
    const Words in = grade_input("in", 'f', n, 0);
    const Words status = grade_output("status", 'd', 1);
    const Words found = grade_output("found", 'd', 3);
    const Words out = grade_output("out", 'f', room + 8);
    uint64_t seed = k + 1;
    uint32_t alarms = 0, faults = 0, first_fault = n;
    for (uint32_t i = 0; i < n; i++) {
      float *x = (float *)in.host + i;
      *x = i % 13 == 7 ? copysignf(INFINITY, *x) : rintf(10 * *x);
      if (logs[k].spacing && random_next(&seed) % logs[k].spacing == 0) {
        *x = copysignf(NAN, *x);
        first_fault = faults++ ? first_fault : i;
      } else if ((*x < low || *x > high) && alarms++ < room && !is_refused) {
        ((float *)out.host)[alarms - 1] = *x;
      }
    }
    *status.host = is_refused ? WINNOW_SMALL_WORKSPACE : WINNOW_OK;
    if (!is_refused)
      found.host[0] = alarms, found.host[1] = faults,
      found.host[2] = first_fault;
    COUNT_COSTS(true);
    GRADE({
      CHECK(cudaMemset(work.memory, 0x5A, work.bytes));
      CHECK(cudaMemset(words, 0x5A, 32));
      Findings yours = {UINT64_MAX, UINT64_MAX, UINT64_MAX};
      const winnow_status said =
          find_alarms(&yours, {out.device, room, 4}, {in.device, n, 4}, low,
                      high, spare, words, work);
      const uint32_t seen[3] = {(uint32_t)yours.alarms, (uint32_t)yours.faults,
                                (uint32_t)yours.first_fault};
      CHECK(cudaMemcpy(status.device, &said, 4, cudaMemcpyDefault));
      if (!is_refused)
        CHECK(cudaMemcpy(found.device, seen, 12, cudaMemcpyDefault));
    })
    COSTS("loads of readings on the device",
          model_total_in(in.device, MODEL_LOADS).requests, n > 0 && !is_refused,
          UINT32_MAX);
  }
  return grade_end();
}
