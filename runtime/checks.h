// Comes before the checked copy of a program. SANGEO_ENTER opens each of its functions, and gives the caller its
// line back on the way out.
#ifdef __cplusplus
extern "C" int sangeo_line;

struct SangeoCall {
    int line = sangeo_line;
    ~SangeoCall() { sangeo_line = line; }
};
#define SANGEO_ENTER SangeoCall sangeo_call
#else
extern int sangeo_line;

static inline void sangeo_return(const int *line) { sangeo_line = *line; }
#ifdef __GNUC__
#define SANGEO_ENTER __attribute__((cleanup(sangeo_return))) int sangeo_call = sangeo_line
#else
#define SANGEO_ENTER
#endif
#endif
