<?xml version="1.0" encoding="UTF-8"?>
<!-- Colours for C and CUDA. One context is enough for fragments. -->
<language name="cuda" section="Sources" version="1" kateversion="5.0" extensions="">
  <highlighting>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="//.*|/\*.*?\*/"/>
        <RegExpr attribute="String" String="&quot;(\\.|[^&quot;\\])*&quot;|'(\\.|[^'\\])'|&lt;[\w/]+\.h&gt;"/>
        <RegExpr attribute="Preprocessor" String="#\s*[a-z]+"/>
        <RegExpr attribute="Keyword" String="(if|else|for|while|do|switch|case|default|break|continue|return|static|const|extern|typedef|struct|enum|sizeof|volatile|inline|template|__(global|device|host|constant|shared|forceinline|noinline|grid_constant|restrict)__)\b|&lt;&lt;&lt;|&gt;&gt;&gt;"/>
        <RegExpr attribute="DataType" String="(void|bool|char|short|int|long|unsigned|float|double|size_t|u?int\d+_t|(u?int|float)[234]|cuda\w+_t)\b"/>
        <RegExpr attribute="Variable" String="(threadIdx|blockIdx|blockDim|gridDim|warpSize)\b"/>
        <RegExpr attribute="DecVal" String="(0x[0-9A-Fa-f]+(p-?\d+)?|\d+\.?\d*(e-?\d+)?)[uUlLf]*|(true|false|NULL)\b"/>
        <RegExpr attribute="Normal" String="\w+"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Preprocessor" defStyleNum="dsPreprocessor"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="DataType" defStyleNum="dsDataType"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="DecVal" defStyleNum="dsDecVal"/>
    </itemDatas>
  </highlighting>
</language>
