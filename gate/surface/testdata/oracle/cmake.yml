- name: execute_process with a variable
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      set(TOOLS_DIR "${PROJECT_SOURCE_DIR}/support")
      execute_process(COMMAND sh "${TOOLS_DIR}/version.sh" OUTPUT_VARIABLE VERSION)
      message(STATUS "To update the tables, run support/tables.sh")
  ran: [support/version.sh]
  idle: [examples/version.sh, support/tables.sh]

- name: a found interpreter in a custom command
  a person runs: cmake -B out && cmake --build out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      find_package(Python3 REQUIRED COMPONENTS Interpreter)
      add_custom_command(OUTPUT tables.h
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/codegen/tables.py)
      add_custom_target(tables ALL DEPENDS tables.h)
  ran: [codegen/tables.py]
  idle: [docs/tables.py]

- name: a working directory
  a person runs: cmake -B out && cmake --build out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      add_custom_target(assets ALL COMMAND ./pack.sh WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/assets)
  ran: [assets/pack.sh]
  idle: [pack.sh]

- name: a subdirectory uses its parent's variable
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      set(SHOP_GENERATOR ${shop_SOURCE_DIR}/util/embed.pl CACHE FILEPATH "Embeds files")
      add_subdirectory(icons)
    icons/CMakeLists.txt: |
      find_package(Perl REQUIRED)
      execute_process(COMMAND ${PERL_EXECUTABLE} ${SHOP_GENERATOR})
  ran: [util/embed.pl]
  idle: [icons/embed.pl]

- name: a module runs a script beside it
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/support/modules)
      include(GitVersion)
    support/modules/GitVersion.cmake: |
      execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/describe.sh)
  ran: [support/modules/GitVersion.cmake, support/modules/describe.sh]
  idle: [describe.sh]

- name: a function takes the script
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      function(run_generator script)
        execute_process(COMMAND python3 ${CMAKE_SOURCE_DIR}/${script} ${ARGN})
      endfunction()
      run_generator(tools/enums.py --all)
  ran: [tools/enums.py]
  idle: [docs/enums.py]

- name: find_program in the source tree
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      find_program(MKVERSION mkversion PATHS ${CMAKE_SOURCE_DIR}/support NO_DEFAULT_PATH)
      execute_process(COMMAND ${MKVERSION})
  ran: [support/mkversion]
  idle: [examples/mkversion]

- name: configured, then run
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      configure_file(support/stamp.sh.in stamp.sh @ONLY)
      configure_file(support/launcher.sh launcher.sh COPYONLY)
      install(PROGRAMS support/shop-config DESTINATION bin)
      execute_process(COMMAND sh ${CMAKE_BINARY_DIR}/stamp.sh)
    support/stamp.sh.in: |
      #!/bin/sh
      echo @PROJECT_NAME@
  ran: [support/stamp.sh.in]
  idle: [support/launcher.sh, support/shop-config]

- name: a loop over a glob
  a person runs: cmake -B out
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      file(GLOB probes ${CMAKE_SOURCE_DIR}/probes/*.sh)
      foreach(probe IN LISTS probes)
        execute_process(COMMAND sh ${probe})
      endforeach()
  ran: [probes/endian.sh]
  idle: [examples/endian.sh]

- name: a script at install time
  a person runs: cmake -B out && cmake --install out --prefix stage
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.20)
      project(shop NONE)
      install(SCRIPT packaging/fixup.cmake)
      install(CODE "execute_process(COMMAND ${CMAKE_SOURCE_DIR}/packaging/strip.sh)")
  ran: [packaging/fixup.cmake, packaging/strip.sh]
  idle: [docs/strip.sh]
