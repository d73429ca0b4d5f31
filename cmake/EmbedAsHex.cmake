# Writes the file INPUT to OUTPUT as a C++ string of hex digits.
file(READ "${INPUT}" digits HEX)
file(WRITE "${OUTPUT}" "\"${digits}\"\n")
