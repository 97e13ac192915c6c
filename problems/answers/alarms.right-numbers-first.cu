// Drops the faults first, and lists their indices in the spare array.
static winnow_status find_alarms(Findings *found, winnow_output out,
                                 winnow_input in, float low, float high,
                                 float *spare, uint64_t *words,
                                 winnow_workspace workspace) {
  const winnow_rule number = winnow_float(-INFINITY, INFINITY);
  uint64_t numbers;
  if (winnow_status s = winnow_workspace_clear(workspace, 0))
    return s;
  if (winnow_status s =
          winnow_select({spare, in.n, 4}, words, in, number, workspace, 0))
    return s;
  CHECK(cudaMemcpy(&numbers, words, 8, cudaMemcpyDefault));
  if (winnow_status s =
          winnow_select(out, words, {spare, numbers, 4},
                        winnow_not(winnow_float(low, high)), workspace, 0))
    return s;
  CHECK(cudaMemcpy(&found->alarms, words, 8, cudaMemcpyDefault));
  found->faults = in.n - numbers;
  uint32_t first = in.n;
  if (found->faults > 0) {
    if (winnow_status s = winnow_indices({spare, in.n, 4}, words, in,
                                         winnow_not(number), workspace, 0))
      return s;
    CHECK(cudaMemcpy(&first, spare, 4, cudaMemcpyDefault));
  }
  found->first_fault = first;
  return WINNOW_OK;
}
