// Reads the counts straight from device memory.
// Expected: device memory
static winnow_status find_alarms(Findings *found, winnow_output out,
                                 winnow_input in, float low, float high,
                                 float *spare, uint64_t *words,
                                 winnow_workspace workspace) {
  const winnow_rule is_number = winnow_float(-INFINITY, INFINITY);
  winnow_status status = winnow_workspace_clear(workspace, 0);
  if (status == WINNOW_OK)
    status = winnow_indices({words + 1, 1, 8}, words, in, winnow_not(is_number),
                            workspace, 0);
  if (status == WINNOW_OK)
    status = winnow_select({spare, in.n, 4}, words + 2, in,
                           winnow_not(winnow_float(low, high)), workspace, 0);
  if (status != WINNOW_OK)
    return status;
  const uint64_t *got = words;
  CHECK(cudaDeviceSynchronize());
  *found = {got[2] - got[0], got[0], got[0] ? got[1] : in.n};
  return winnow_select(out, words, {spare, got[2], 4}, is_number, workspace, 0);
}
