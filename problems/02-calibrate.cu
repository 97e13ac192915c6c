// The problem for chapter 2: a card's overhead and bandwidth, from samples.
#include "grader/grade.h"
#include <math.h>

typedef struct {
  int mib, count;
  const float *ms;
} Timings;

typedef struct {
  double launch_us, gb_per_s, least_gb_per_s;
} Calibration;

#ifdef STARTER
// Your part, from chapter 2. This is host code. The grader has declared:
//   typedef struct { int mib, count; const float *ms; } Timings;
//   typedef struct { double launch_us, gb_per_s, least_gb_per_s; } Calibration;
// A Timings has `count` samples, in milliseconds and in the order taken, of a
// kernel that copies an array of `mib` MiB, at most 4,096. Do not change them.
// The first 5 are warm-ups. The rest number 4k + 1, from 5 to 101, so their
// median and quartiles are samples. `small` is of a smaller array than `large`.
// Suppose that a copy takes a fixed overhead, plus its traffic over a
// bandwidth. Return the overhead in microseconds and the bandwidth in GB/s that
// give both medians. Also return the least bandwidth that you could get in the
// same way, if each time might be anywhere between its quartiles. All three
// must be right to 1 part in 1,000.
static Calibration calibrate(Timings small, Timings large) {
  // Your code goes here.
  return {}; // all zeros, for now
}
#else
// Quartile 1, 2 or 3 of the samples after the warm-ups, in microseconds.
static double quartile_us(Timings timings, int which) {
  float sorted[101];
  const int n = timings.count - 5;
  for (int i = 0; i < n; i++) { // an insertion sort, into a copy
    int at = i;
    for (; at > 0 && sorted[at - 1] > timings.ms[5 + i]; at--)
      sorted[at] = sorted[at - 1];
    sorted[at] = timings.ms[5 + i];
  }
  return 1000.0 * sorted[(n - 1) / 4 * which];
}

static Calibration calibrate(Timings small, Timings large) {
  // Each byte is read and written. A GB/s is 1,000 bytes per microsecond.
  const double kb_per_mib = 2 * 1048576 / 1000.0;
  const double extra_kb = (large.mib - small.mib) * kb_per_mib;
  // The overhead is in both times, so it cancels in their difference.
  const double small_us = quartile_us(small, 2);
  const double rate = extra_kb / (quartile_us(large, 2) - small_us);
  // The widest difference gives the least bandwidth.
  const double widest_us = quartile_us(large, 3) - quartile_us(small, 1);
  return {small_us - small.mib * kb_per_mib / rate, rate, extra_kb / widest_us};
}
#endif

// Each case has its right answer, worked out beforehand.
static const struct {
  int count[2], mib[2];
  float typical_ms[2], answer[3];
} sessions[] = {
    {{10, 10}, {8, 512}, {0.011f, 0.37f}, {5.52827f, 2932.19f, 2819.12f}},
    {{14, 10}, {1, 64}, {0.0062f, 0.095f}, {5.05013f, 1463.88f, 1425.54f}},
    {{46, 46}, {4, 1024}, {0.0085f, 0.72f}, {5.85026f, 2932.35f, 2835.64f}},
    {{10, 106}, {16, 32}, {0.12f, 0.225f}, {16.4393f, 310.350f, 289.483f}},
    {{26, 18}, {2, 2048}, {0.021f, 9.5f}, {11.9929f, 437.545f, 429.193f}},
    {{106, 106}, {32, 4096}, {0.03f, 2.05f}, {14.4422f, 4085.13f, 3967.95f}},
    {{18, 62}, {1, 2}, {0.015f, 0.022f}, {8.09884f, 290.437f, 251.763f}},
    {{46, 30}, {64, 256}, {0.48f, 1.81f}, {29.0912f, 290.935f, 277.021f}},
};

static void make_up_samples(float *ms, int count, float typical,
                            uint64_t *seed) {
  for (int i = 0; i < count; i++) {
    const uint64_t bits = random_next(seed);
    const double late = (double)(bits % 1000) / 1000;
    const double factor = i < 5 ? 6 - i : i % 7 == 6 ? 9 : 1;
    ms[i] = (float)(typical * factor * (1 + 0.08 * late * late));
  }
}

int main(void) {
  for (size_t k = 0; k < sizeof sessions / sizeof *sessions; k++) {
    const int *count = sessions[k].count, *mib = sessions[k].mib;
    grade_case("%d samples of %d MiB, and %d of %d MiB", count[0], mib[0],
               count[1], mib[1]);
    uint64_t seed = k + 1;
    Timings timings[2];
    for (int j = 0; j < 2; j++) {
      const Words ms = grade_input(j ? "large" : "small", 'f', count[j], 0);
      make_up_samples((float *)ms.host, count[j], sessions[k].typical_ms[j],
                      &seed);
      timings[j] = {mib[j], count[j], (const float *)ms.host};
    }
    const Words result = grade_output("result", 'f', 3);
    float *right = (float *)result.host;
    for (int j = 0; j < 3; j++)
      right[j] = sessions[k].answer[j];
    GRADE({
      const Calibration yours = calibrate(timings[0], timings[1]);
      float seen[3] = {(float)yours.launch_us, (float)yours.gb_per_s,
                       (float)yours.least_gb_per_s};
      for (int j = 0; j < 3; j++)
        if (fabsf(seen[j] - right[j]) <= right[j] / 1000)
          seen[j] = right[j];
      CHECK(cudaMemcpy(result.device, seen, sizeof seen, cudaMemcpyDefault));
    })
  }
  return grade_end();
}
