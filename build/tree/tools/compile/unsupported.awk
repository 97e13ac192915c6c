# Reads a compiler's messages. If the first error is about a part of CUDA that the warp
# model lacks, prints one line that says so. Otherwise prints them all.

function lacks(what) {
  verdict = place ": error: " what
}

# The name that a message puts in quotes, or the header that gcc did not find.
function subject(message) {
  if (sub(/: No such file.*/, "", message))
    return message
  match(message, /'[^']*'/)
  return substr(message, RSTART + 1, RLENGTH - 2)
}

# The rewriter makes a lambda of each kernel's body.
{ sub(/: In lambda function:$/, ": In a kernel or lambda:") }

{ messages = messages $0 "\n" }

!has_error && match($0, /:[0-9]+: (fatal )?error: /) {
  has_error = 1
  place = substr($0, 1, RSTART - 1)
  message = substr($0, RSTART + RLENGTH)
  name = subject(message)
  if (message ~ /No such file|file not found/) {
    if (name ~ /^(thrust|cub|cuda|cooperative_groups|nvtx3)\// || name ~ /^(cu(da|blas|dnn|fft|rand|sparse|solver|Complex)|nv|npp|mma|texture_)/)
      lacks("the warp model lacks " name ", and all of NVIDIA's libraries")
    else
      messages_end = "If the header is in another folder, name that with INCLUDE=.\n"
  } else if (message ~ /stray|[\200-\377]/) {
    messages_end = "Code must be in ASCII. Look for full-width punctuation, or curly quotation marks.\n"
  } else if (message ~ /not declared|not been declared|does not name a|undeclared|unknown type|no template named/) {
    if (name ~ /^__(shfl|shfl_up|shfl_down|shfl_xor|ballot|any|all)$/)
      lacks(name " is gone from compute capability 7.0 on; use " name "_sync, with a mask")
    else if (name ~ /^(cuda[A-Z]|cu[A-Z]|CU|__|tex[123]D|texture$|surf[123]D|half2?$|nvcuda$)/ ||
             name ~ /^((sin|cos|sincos)pi|r?norm(3d|4d|cdf|cdfinv)|rcbrt|rhypot|erfc?inv|erfcx)f?$/)
      lacks("the warp model lacks " name ", unless that is misspelt")
  }
}

place ~ /\.c:[0-9]+$/ && /model_(run|shape)/ { lacks("kernels and launches need a file whose name ends in .cu") }

END { printf "%s", verdict != "" ? verdict "\n" : messages messages_end }
