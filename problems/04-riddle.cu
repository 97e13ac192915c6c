// The problem for chapter 4: write the C for a listing.
#include "grader/grade.h"

#ifdef STARTER
// Your part, from chapter 4. Write, in C with no asm, a kernel that does what
// this PTX does. The listing will tell you what `b` points at. c is from 1 to
// 8, and d from 1 to 99. The grid has 3 blocks of 4 threads.
//
//   ld.param.u64 %rd6, [_Z6riddlePiPKvii_param_0];
//   ld.param.u64 %rd7, [_Z6riddlePiPKvii_param_1];
//   ld.param.u32 %r14, [_Z6riddlePiPKvii_param_2];
//   ld.param.u32 %r15, [_Z6riddlePiPKvii_param_3];
//   mov.u32 %r16, %ntid.x;
//   mov.u32 %r17, %ctaid.x;
//   mov.u32 %r18, %tid.x;
//   mad.lo.s32 %r1, %r17, %r16, %r18;
//   setp.ge.s32 %p1, %r1, %r14;
//   @%p1 bra $L__BB0_6;
//   cvt.s64.s32 %rd1, %r1;
//   setp.lt.s32 %p2, %r15, 2;
//   mov.u32 %r33, -1;
//   mov.u32 %r32, 0;
//   @%p2 bra $L__BB0_5;
//   cvta.to.global.u64 %rd8, %rd7;
//   shl.b64 %rd9, %rd1, 1;
//   add.s64 %rd10, %rd8, %rd9;
//   ld.global.s16 %r31, [%rd10];
//   mul.wide.s32 %rd2, %r14, 2;
//   mov.u32 %r28, 1;
//   add.s64 %rd11, %rd2, %rd9;
//   add.s64 %rd15, %rd8, %rd11;
//   mov.u32 %r30, 0;
//   mov.u32 %r33, -1;
// $L__BB0_3:
//   .pragma "nounroll";
//   ld.global.s16 %r24, [%rd15];
//   max.s32 %r31, %r31, %r24;
//   sub.s32 %r25, %r31, %r24;
//   shr.s32 %r26, %r25, 2;
//   setp.gt.s32 %p3, %r26, %r30;
//   max.s32 %r30, %r26, %r30;
//   selp.b32 %r33, %r28, %r33, %p3;
//   add.s64 %rd15, %rd15, %rd2;
//   add.s32 %r28, %r28, 1;
//   setp.lt.s32 %p4, %r28, %r15;
//   @%p4 bra $L__BB0_3;
//   mul.lo.s32 %r32, %r30, 100;
// $L__BB0_5:
//   cvta.to.global.u64 %rd12, %rd6;
//   shl.b64 %rd13, %rd1, 2;
//   add.s64 %rd14, %rd12, %rd13;
//   add.s32 %r27, %r32, %r33;
//   st.global.u32 [%rd14], %r27;
// $L__BB0_6:
//   ret;
__global__ void riddle(int *a, const void *b, int c, int d) {
  // Your code goes here.
}
#else
// For each of c shares, the largest fall from an earlier high in d days.
__global__ void riddle(int *a, const void *b, int c, int d) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= c)
    return;
  // The loads are s16, and the pointer steps by 2 * c bytes: down a column.
  const int16_t *prices = (const int16_t *)b;
  int high = prices[i], worst = 0, when = -1;
#pragma unroll 1 // only to keep the listing short
  for (int day = 1; day < d; day++) {
    const int price = prices[day * c + i];
    high = max(high, price);
    const int fall = (high - price) >> 2;
    if (fall > worst) // strictly, so the first of equal falls wins
      worst = fall, when = day;
  }
  a[i] = worst * 100 + when;
}
#endif

// Each case has its right answer, worked out beforehand.
static const struct {
  int c, d, range, answer[8];
} recorded[] = {
    {4, 5, 20, {302, 703, 304, 304}},
    {1, 2, 50, {1001}},
    {7, 1, 50, {-1, -1, -1, -1, -1, -1, -1}},
    {8, 9, 6, {205, 204, 105, 208, 206, 307, 204, 208}},
    {5, 12, 300, {11307, 13904, 6109, 14910, 12810}},
    {7, 30, 9, {429, 402, 410, 407, 421, 414, 417}},
    {3, 99, 32767, {1569360, 1538057, 1620891}},
    {6, 4, 32767, {1265602, 1214303, 852702, 154302, 1186303, 1181603}},
    {8, 60, 12, {624, 605, 517, 612, 639, 624, 624, 616}},
    {5, 3, 2, {-1, -1, -1, -1, -1}},
};

int main(void) {
  for (size_t k = 0; k < sizeof recorded / sizeof *recorded; k++) {
    const int c = recorded[k].c, d = recorded[k].d, range = recorded[k].range;
    grade_case("c = %d, d = %d, with numbers from %d to %d", c, d, -range,
               range);
    const Words shown = grade_input("b", 'd', c * d, 0); // for the report
    void *b = grade_scratch(2 * c * d);
    const Words a = grade_output("a", 'd', 12);
    int16_t numbers[8 * 99];
    uint64_t seed = k + 1;
    for (int j = 0; j < c * d; j++)
      shown.host[j] = numbers[j] =
          (int)(random_next(&seed) % (2 * range + 1)) - range;
    for (int i = 0; i < c; i++)
      a.host[i] = recorded[k].answer[i];
    GRADE(CHECK(cudaMemcpy(b, numbers, 2 * c * d, cudaMemcpyDefault));
          riddle<<<3, 4>>>((int *)a.device, b, c, d))
  }
  return grade_end();
}
