# Defines winnow::winnow for find_package(winnow). It is installed in lib/cmake/winnow/.

include(CMakeFindDependencyMacro)
find_dependency(CUDAToolkit)

if(NOT TARGET winnow::winnow)
  get_filename_component(_winnow_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(winnow::winnow SHARED IMPORTED)
  # A caller needs CUDA's runtime too, to allocate device memory.
  set_target_properties(winnow::winnow PROPERTIES
    IMPORTED_LOCATION "${_winnow_prefix}/lib/libwinnow.so.${winnow_VERSION}"
    IMPORTED_SONAME "libwinnow.so.${winnow_VERSION_MAJOR}"
    INTERFACE_INCLUDE_DIRECTORIES "${_winnow_prefix}/include"
    INTERFACE_LINK_LIBRARIES CUDA::cudart_static)
  unset(_winnow_prefix)
endif()
