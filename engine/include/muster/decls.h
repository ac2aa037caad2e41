/* Marks what libmuster exports. Everything declared outside these brackets is hidden. */
#pragma once

#ifdef __cplusplus
#define MUSTER_BEGIN_DECLS \
    extern "C" {           \
    _Pragma("GCC visibility push(default)")
#define MUSTER_END_DECLS          \
    _Pragma("GCC visibility pop") \
    }
#else
#define MUSTER_BEGIN_DECLS _Pragma("GCC visibility push(default)")
#define MUSTER_END_DECLS _Pragma("GCC visibility pop")
#endif
