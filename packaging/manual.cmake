# Writes the manual page, with the commands and options that the program's own help lists.
#   cmake -DPROGRAM=... -DPAGE=... -P manual.cmake

function(ask result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

ask(version --version)
ask(overview --help)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
foreach(name IN LISTS names)
  string(STRIP ${name} name)
  ask(help ${name} --help)
  string(REGEX REPLACE "\n  -h,--help[^\n]*" "" help "${help}")
  string(REGEX REPLACE "\n\n(Positionals|Options):" "" help "${help}")
  string(REGEX REPLACE " (TEXT|FILE) REQUIRED| TEXT" "" help "${help}")
  string(REPLACE " REQUIRED" " (required)" help "${help}")
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "^([^\n]*)\nUsage: ([^\n]*)" ".SS \\2\n\\\\&\\1" help "${help}")
  # Two spaces, or a line break, stand between an option and what it does.
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)[ \n]+" "\n.TP\n.B \\1\n\\\\&" help "${help}")
  string(APPEND commands "${help}\n")
endforeach()
string(STRIP "${commands}" commands)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lightwalk.6.in ${PAGE} @ONLY)
