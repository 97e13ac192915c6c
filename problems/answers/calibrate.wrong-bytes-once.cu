// Counts the bytes that are read, and not those that are written.
// Expected: Wrong answer: result[1]
static double quartile_us(Timings timings, int which) {
  float sorted[101];
  const int n = timings.count - 5;
  for (int i = 0; i < n; i++) {
    int at = i;
    for (; at > 0 && sorted[at - 1] > timings.ms[5 + i]; at--)
      sorted[at] = sorted[at - 1];
    sorted[at] = timings.ms[5 + i];
  }
  return 1000.0 * sorted[(n - 1) / 4 * which];
}

static Calibration calibrate(Timings small, Timings large) {
  const double kb_per_mib = 1048576 / 1000.0;
  const double extra_kb = (large.mib - small.mib) * kb_per_mib;
  const double small_us = quartile_us(small, 2);
  const double rate = extra_kb / (quartile_us(large, 2) - small_us);
  const double widest_us = quartile_us(large, 3) - quartile_us(small, 1);
  return {small_us - small.mib * kb_per_mib / rate, rate, extra_kb / widest_us};
}
