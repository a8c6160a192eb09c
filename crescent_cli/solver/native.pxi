# The names of native.py, as the compiled modules see them.

import cython
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy

ctypedef long long Int
ctypedef unsigned long long Word
ctypedef bint Bool

ctypedef unsigned char* Bytes
ctypedef short* Shorts
ctypedef int* Ints
ctypedef unsigned long long* Words

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #define count_bits(word) ((long long)__popcnt64(word))
    static long long lowest_bit(unsigned long long word) {
        unsigned long index;
        _BitScanForward64(&index, word);
        return index;
    }
    #else
    #define count_bits(word) ((long long)__builtin_popcountll(word))
    #define lowest_bit(word) ((long long)__builtin_ctzll(word))
    #endif
    """
    Int count_bits(Word word) noexcept nogil
    Int lowest_bit(Word word) noexcept nogil


cdef inline void copy_bytes(Bytes target, Int to, Bytes source, Int start, Int count) noexcept nogil:
    memcpy(target + to, source + start, count)


cdef inline Bool same_bytes(
    Bytes first, Int first_at, Bytes second, Int second_at, Int count
) noexcept nogil:
    return memcmp(first + first_at, second + second_at, count) == 0


@cython.final
@cython.no_gc
cdef class Arena:
    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    def __dealloc__(self):
        for block in self.blocks or ():
            free(<void*><size_t>block)

    cdef Bytes bytes(self, Int count) except NULL:
        return <Bytes>self.take(count)

    cdef Shorts shorts(self, Int count) except NULL:
        return <Shorts>self.take(count * 2)

    cdef Ints ints(self, Int count) except NULL:
        return <Ints>self.take(count * 4)

    cdef Words words(self, Int count) except NULL:
        return <Words>self.take(count * 8)

    cdef void* take(self, Int size) except NULL:
        cdef char* block = <char*>calloc(size + 64, 1)
        if block == NULL:
            raise MemoryError
        self.blocks.append(<size_t>block)
        return block + 64 - <size_t>block % 64  # the start of a cache line


cdef inline Words words_of(Word[::1] buffer) except NULL:
    return &buffer[0]


cdef inline Shorts shorts_of(const short[::1] buffer) except NULL:
    return <Shorts>&buffer[0]
