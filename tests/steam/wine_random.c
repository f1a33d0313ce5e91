/* The one function of bcryptprimitives.dll that Rust needs and Wine 8 lacks. It is never shipped. */

unsigned char SystemFunction036(void *bytes, unsigned long count);

int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
