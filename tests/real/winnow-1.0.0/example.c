#include <cuda_runtime_api.h>
#include <math.h>
#include <stdio.h>
#include <winnow.h>

int main(void) {
  float readings[] = {2.5f, -1, NAN, 0, 7, -INFINITY};
  void *items, *count;
  if (cudaMalloc(&items, sizeof readings) || cudaMalloc(&count, 8) ||
      cudaMemcpy(items, readings, sizeof readings, cudaMemcpyDefault)) {
    fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(cudaGetLastError()));
    return 1;
  }
  winnow_workspace workspace = {NULL, winnow_workspace_bytes(6, 4)};
  // If this fails, so will the next call.
  cudaMalloc(&workspace.memory, workspace.bytes);
  winnow_status status = winnow_workspace_clear(workspace, NULL);
  if (status == WINNOW_OK)
    status = winnow_select((winnow_output){items, 6, 4}, count,
                           (winnow_input){items, 6, 4},
                           winnow_float(0, INFINITY), workspace, NULL);
  if (status != WINNOW_OK) {
    fprintf(stderr, "winnow: %s\n", winnow_message(status));
    return 1;
  }
  uint64_t kept;
  if (cudaMemcpy(&kept, count, sizeof kept, cudaMemcpyDefault) ||
      cudaMemcpy(readings, items, kept * 4, cudaMemcpyDefault))
    return 1;
  for (uint64_t i = 0; i < kept; i++)
    printf("%g\n", readings[i]);
  return 0;
}
