# Splits gcc's preprocessed output. The headers that the command line included go to the file
# $PRELUDE. The rest is printed, with a pragma that loads $PRECOMPILED in their place.

NR == 1 { source_begins = "# 1 " substr($0, index($0, "\"")) }
/^# [01] "<built-in>"/ { is_prelude = 1 }
is_prelude && $0 == source_begins {
  print "#pragma GCC pch_preprocess \"" ENVIRON["PRECOMPILED"] "\""
  is_prelude = 0
}

is_prelude {
  print >ENVIRON["PRELUDE"]
  next
}
{ print }
