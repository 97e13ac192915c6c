// Finds a quartile by counting smaller samples, and works in seconds and bytes.
static double seconds_at(Timings t, double share) {
  const int wanted = (int)(share * (t.count - 6));
  float best = 0;
  for (int i = 5; i < t.count; i++) {
    int below = 0;
    for (int j = 5; j < t.count; j++)
      below += t.ms[j] < t.ms[i];
    if (below <= wanted && t.ms[i] > best)
      best = t.ms[i];
  }
  return best / 1e3;
}

static Calibration calibrate(Timings small, Timings large) {
  const double x0 = ldexp(small.mib, 21), x1 = ldexp(large.mib, 21);
  const double y0 = seconds_at(small, 0.5), y1 = seconds_at(large, 0.5);
  const double slowest = seconds_at(large, 0.75) - seconds_at(small, 0.25);
  return {(y0 * x1 - y1 * x0) / (x1 - x0) * 1e6, (x1 - x0) / (y1 - y0) / 1e9,
          (x1 - x0) / slowest / 1e9};
}
