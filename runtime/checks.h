// Comes before the checked copy of a program. SANGEO_ENTER opens each of its functions, and gives the caller its
// line back on the way out. SANGEO_FILL follows each variable that is declared with no value.
#define SANGEO_FILL(number, variable, item) \
    sangeo_fill(number, (void *)&(variable), SANGEO_IS_RAW(item) ? sizeof(variable) : 0)
#define SANGEO_GARBAGE(number) (int)(0x01010101U * sangeo_garbage(number))

#ifdef __cplusplus
extern "C" {
extern int sangeo_line;
unsigned sangeo_garbage(int variable);
void sangeo_fill(int variable, void *start, unsigned long long size);
}

// An object with a constructor has its value.
template <class T> bool sangeo_is_raw(const T &) { return __is_trivial(T); }
#define SANGEO_IS_RAW(item) sangeo_is_raw(item)

struct SangeoCall {
    int line = sangeo_line;
    ~SangeoCall() { sangeo_line = line; }
};
#define SANGEO_ENTER SangeoCall sangeo_call
#else
extern int sangeo_line;
unsigned sangeo_garbage(int variable);
void sangeo_fill(int variable, void *start, unsigned long long size);
#define SANGEO_IS_RAW(item) 1

static inline void sangeo_return(const int *line) { sangeo_line = *line; }
#ifdef __GNUC__
#define SANGEO_ENTER __attribute__((cleanup(sangeo_return))) int sangeo_call = sangeo_line
#else
#define SANGEO_ENTER
#endif
#endif
