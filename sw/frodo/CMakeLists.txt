# Defines the static library frodo::frodo. Its options reach the targets that link it.
cmake_minimum_required(VERSION 3.15)
project(frodo LANGUAGES C ASM)

set(standard_schemes "")
foreach(prefix frodokem efrodokem)
  foreach(n 640 976 1344)
    list(APPEND standard_schemes ${prefix}${n}shake ${prefix}${n}aes)
  endforeach()
endforeach()

set(FRODO_SCHEMES "${standard_schemes}" CACHE STRING "The schemes to build")
set(FRODO_CORE stock CACHE STRING "stock (plain C, for any CPU) or pq")
set(FRODO_OPTIONS "" CACHE STRING "Definitions, as in FRODO_STRATEGY=buffered;FRODO_STREAMED=1")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

set(definitions ${FRODO_OPTIONS})
set(sources frodo.c frodo_randombytes.c)
if(FRODO_CORE STREQUAL pq)
  list(APPEND definitions FRODO_USE_KECCAK=1 FRODO_USE_MAC=1 FRODO_USE_SAMPLER=1 FRODO_USE_ZKNE=1)
elseif(NOT FRODO_CORE STREQUAL stock)
  message(FATAL_ERROR "FRODO_CORE must be stock or pq")
endif()
if(definitions MATCHES FRODO_USE_)
  list(APPEND sources frodo_kernels.S)
endif()

add_library(frodo STATIC)
add_library(frodo::frodo ALIAS frodo)
target_include_directories(frodo PUBLIC include)
target_compile_definitions(frodo PUBLIC ${definitions})
set_target_properties(frodo PROPERTIES LINKER_LANGUAGE C)

foreach(scheme ${FRODO_SCHEMES})
  add_library(frodo_${scheme} OBJECT ${sources})
  set_target_properties(frodo_${scheme} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_definitions(frodo_${scheme} PRIVATE FRODO_SCHEME=${scheme} ${definitions})
  target_compile_options(frodo_${scheme} PRIVATE
    $<$<C_COMPILER_ID:GNU,Clang>:-ffunction-sections -fdata-sections>)
  target_sources(frodo PRIVATE $<TARGET_OBJECTS:frodo_${scheme}>)
endforeach()
