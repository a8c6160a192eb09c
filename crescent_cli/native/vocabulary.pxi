# The names of vocabulary.py, as the compiled modules see them.

import mmap

import cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from libc.string cimport memcmp, memcpy, memmove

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
    memmove(target + to, source + start, count)


cdef inline Bool same_bytes(
    Bytes first, Int first_at, Bytes second, Int second_at, Int count
) noexcept nogil:
    return memcmp(first + first_at, second + second_at, count) == 0


# Plain loops that the C compiler turns into vector instructions: where the loader can choose at
# run time, once for AVX2 and once for any processor. 32 is LANES and 16 is OUTPUTS.
cdef extern from *:
    """
    #if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
    #define VECTORISED static CYTHON_UNUSED __attribute__((target_clones("avx2", "default")))
    #else
    #define VECTORISED static CYTHON_UNUSED
    #endif

    static CYTHON_INLINE unsigned long long word_at(const unsigned char* source, long long start) {
        const unsigned char* b = source + start;
        return (b[0] | b[1] << 8 | b[2] << 16 | (unsigned long long)b[3] << 24)
            | (b[4] | b[5] << 8 | b[6] << 16 | (unsigned long long)b[7] << 24) << 32;
    }

    VECTORISED void sum_rows(short* total, long long to, const short* table, long long first,
                             const short* rows, long long start, long long end) {
        table += 32 * first;
    #ifdef __GNUC__
        typedef unsigned short Half __attribute__((vector_size(32), aligned(2), may_alias));
        Half low = {0}, high = {0};
        for (; start < end; start++) {
            const Half* row = (const Half*)(table + 32 * (long long)rows[start]);
            low += row[0], high += row[1];
        }
        *(Half*)(total + to) = low, *(Half*)(total + to + 16) = high;
    #else
        unsigned short sums[32] = {0};
        for (; start < end; start++)
            for (int lane = 0; lane < 32; lane++) sums[lane] += table[32 * rows[start] + lane];
        memcpy(total + to, sums, sizeof sums);
    #endif
    }

    VECTORISED void multiply(int* total, long long to, const short* matrix, long long at,
                             const short* vector, long long start) {
        matrix += at, vector += start;
        for (int row = 0; row < 16; row++, matrix += 32) {
            int sum = 0;
            for (int lane = 0; lane < 32; lane++) sum += matrix[lane] * vector[lane];
            total[to + row] = sum;
        }
    }
    """
    Word word_at(Bytes source, Int start) noexcept nogil
    void sum_rows(
        Shorts total, Int to, Shorts table, Int first, Shorts rows, Int start, Int end
    ) noexcept nogil
    void multiply(Ints total, Int to, Shorts matrix, Int at, Shorts vector, Int start) noexcept nogil


@cython.final
cdef class Arena:
    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    cdef Bytes bytes(self, Int count) except NULL:
        return <Bytes>self.take(count)

    cdef Shorts shorts(self, Int count) except NULL:
        return <Shorts>self.take(count * 2)

    cdef Ints ints(self, Int count) except NULL:
        return <Ints>self.take(count * 4)

    cdef Words words(self, Int count) except NULL:
        return <Words>self.take(count * 8)

    cdef void* take(self, Int size) except NULL:
        if size < 1 << 18:
            block = bytearray(size + 64)
        else:  # malloc would clear, and so touch, blocks of up to 32 MB
            try:
                block = mmap.mmap(-1, size + 64, access=mmap.ACCESS_COPY)
            except (OSError, OverflowError) as error:
                raise MemoryError from error
        self.blocks.append(block)
        cdef Bytes start = bytes_of(block)
        return start + 64 - <size_t>start % 64  # the start of a cache line


# Cython's typed memoryviews would do this too, and double the time that each module takes to build.
cdef Bytes bytes_of(object buffer) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE)
    cdef Bytes start = <Bytes>view.buf
    PyBuffer_Release(&view)
    return start


cdef inline Words words_of(object buffer) except NULL:
    return <Words>bytes_of(buffer)


cdef inline Shorts shorts_of(object buffer) except NULL:
    return <Shorts>bytes_of(buffer)
