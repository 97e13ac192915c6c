#ifndef WINNOW_H
#define WINNOW_H
#include <stddef.h>
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif

#define WINNOW_VERSION "1.0.0"
#define WINNOW_MAX_ITEMS ((uint64_t)1 << 40)

typedef int winnow_status; // below zero, it is minus a cudaError_t
enum {
  WINNOW_OK,
  WINNOW_NULL_POINTER,
  WINNOW_MISALIGNED,
  WINNOW_OVERLAP,
  WINNOW_SMALL_WORKSPACE,
  WINNOW_TOO_MANY_ITEMS,
  WINNOW_BAD_WIDTH,
  WINNOW_BAD_RULE
};
const char *winnow_message(winnow_status status);

typedef struct {
  const void *items; // on the device
  size_t n, width;   // the number of items, and the bytes in one
} winnow_input;

typedef struct {
  void *items;            // on the device
  size_t capacity, width; // at most `capacity` items are written
} winnow_output;

typedef struct {
  uint64_t opaque[4];
} winnow_rule;

winnow_rule winnow_flags(const uint8_t *flags); // keep if flags[i] != 0
winnow_rule winnow_bits(const void *bits);      // keep if bit i is set
// Keep if low <= item && item <= high.
winnow_rule winnow_unsigned(uint64_t low, uint64_t high);
winnow_rule winnow_signed(int64_t low, int64_t high);
winnow_rule winnow_float(double low, double high);
winnow_rule winnow_not(winnow_rule rule);

typedef struct CUstream_st *winnow_stream; // the same as cudaStream_t

typedef struct {
  void *memory; // on the device, aligned to 8 bytes
  size_t bytes; // the same in every call, as when it was cleared
} winnow_workspace;

size_t winnow_workspace_bytes(size_t n, size_t width);
winnow_status winnow_workspace_clear(winnow_workspace workspace,
                                     winnow_stream stream); // once, at first

winnow_status winnow_select(winnow_output kept, uint64_t *count,
                            winnow_input in, winnow_rule rule,
                            winnow_workspace workspace, winnow_stream stream);
winnow_status winnow_indices(winnow_output indices, uint64_t *count,
                             winnow_input in, winnow_rule rule,
                             winnow_workspace workspace, winnow_stream stream);
winnow_status winnow_split(winnow_output kept, winnow_output rejected,
                           uint64_t *count, winnow_input in, winnow_rule rule,
                           winnow_workspace workspace, winnow_stream stream);

// Would winnow_select accept these? Nothing is launched.
winnow_status winnow_check(winnow_output kept, uint64_t *count, winnow_input in,
                           winnow_rule rule, winnow_workspace workspace);

#ifdef __cplusplus
}
#endif
#endif
