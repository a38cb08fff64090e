# Defines the static library frodo::frodo. Its options reach the targets that link it.
# After `cmake --install`, find_package(frodo) gives the same target.
cmake_minimum_required(VERSION 3.15)
project(frodo LANGUAGES C ASM)

set(standard_schemes "")
foreach(prefix frodokem efrodokem)
  foreach(n 640 976 1344)
    list(APPEND standard_schemes ${prefix}${n}shake ${prefix}${n}aes)
  endforeach()
endforeach()

# A plain set(... CACHE) would discard a variable that the including project has set.
macro(frodo_setting name default help)
  if(NOT DEFINED ${name})
    set(${name} "${default}" CACHE STRING "${help}")
  endif()
endmacro()

frodo_setting(FRODO_SCHEMES "${standard_schemes}" "The schemes to build")
frodo_setting(FRODO_CORE stock "stock (plain C, for any CPU), pq, pq-tile, pq-wide or pq-vault")
frodo_setting(FRODO_HOST_CC cc "The build machine's C compiler, for a master matrix")
frodo_setting(FRODO_OPTIONS "" "Definitions, as in FRODO_STRATEGY=buffered;FRODO_STREAMED=1")

# An option of the C code that is set as a variable would have no effect.
file(GLOB headers include/*.h)
foreach(header ${headers})
  file(STRINGS ${header} tests REGEX "^#ifn?def FRODO_")
  list(TRANSFORM tests REPLACE "^#ifn?def " "")
  list(APPEND c_options ${tests})
endforeach()
list(REMOVE_DUPLICATES c_options)
foreach(option ${c_options})
  if(DEFINED ${option} AND NOT FRODO_OPTIONS MATCHES ${option})
    message(WARNING "The variable ${option} has no effect. Use FRODO_SCHEMES or FRODO_OPTIONS.")
  endif()
endforeach()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

set(definitions ${FRODO_OPTIONS})
set(sources frodo.c frodo_randombytes.c)
if(NOT FRODO_CORE MATCHES "^(stock|pq|pq-tile|pq-wide|pq-vault)$")
  message(FATAL_ERROR "FRODO_CORE must be stock, pq, pq-tile, pq-wide or pq-vault")
endif()
if(NOT FRODO_CORE STREQUAL stock)
  list(APPEND definitions FRODO_USE_KECCAK=1 FRODO_USE_MAC=1 FRODO_USE_SAMPLER=1 FRODO_USE_ZKNE=1)
endif()
if(FRODO_CORE STREQUAL pq-vault)
  list(APPEND definitions FRODO_USE_VAULT=1)
elseif(FRODO_CORE MATCHES "^pq-")
  list(APPEND definitions FRODO_USE_TILE=1)
endif()
if(FRODO_CORE STREQUAL pq-wide)
  list(APPEND definitions FRODO_USE_AES=1)
  if(NOT definitions MATCHES FRODO_TILE_MEMORY)
    list(APPEND definitions FRODO_TILE_MEMORY=21632)
  endif()
endif()
if(definitions MATCHES FRODO_USE_)
  list(APPEND sources frodo_kernels.S)
endif()

add_library(frodo STATIC frodo_hash.c frodo_lookup.c)
string(REPLACE ";" ")ROW(" rows "ROW(${FRODO_SCHEMES})")
target_compile_definitions(frodo PRIVATE "FRODO_LINKED_SCHEMES=${rows}")
add_library(frodo::frodo ALIAS frodo)
include(GNUInstallDirs)
set(installed_headers ${CMAKE_INSTALL_INCLUDEDIR}/frodo)
target_include_directories(frodo PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/isa>
  $<INSTALL_INTERFACE:${installed_headers}>)
target_compile_definitions(frodo PUBLIC ${definitions})
set(sections "$<$<C_COMPILER_ID:GNU,Clang>:-ffunction-sections;-fdata-sections>")
target_compile_options(frodo PRIVATE "${sections}")
set_target_properties(frodo PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

foreach(scheme ${FRODO_SCHEMES})
  add_library(frodo_${scheme} OBJECT ${sources})
  set_target_properties(frodo_${scheme} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_definitions(frodo_${scheme} PRIVATE
    FRODO_SCHEME=${scheme} FRODO_STATIC_LIBRARY ${definitions})
  target_compile_options(frodo_${scheme} PRIVATE "${sections}")
  target_sources(frodo PRIVATE $<TARGET_OBJECTS:frodo_${scheme}>)
endforeach()

foreach(n 176 640 976 1344)
  if(FRODO_SCHEMES MATCHES "${n}(rotated|fixed)")
    set(tool ${CMAKE_CURRENT_SOURCE_DIR}/master/make_master.c)
    add_custom_command(OUTPUT master_${n}.c DEPENDS ${tool} VERBATIM
      COMMAND ${FRODO_HOST_CC} -O1 ${tool} -o make_master_${n}
      COMMAND ${CMAKE_CURRENT_BINARY_DIR}/make_master_${n} ${n} master_${n}.c)
    target_sources(frodo PRIVATE master_${n}.c)
  endif()
endforeach()

install(TARGETS frodo EXPORT frodo ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/ isa/ DESTINATION ${installed_headers})
install(EXPORT frodo NAMESPACE frodo:: FILE frodo-config.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/frodo)
