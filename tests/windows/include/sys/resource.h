typedef uint64_t rlim_t;
struct rlimit {
    rlim_t rlim_cur, rlim_max;
};
#define RLIMIT_FSIZE 0
#define RLIMIT_NOFILE 0
#define getrlimit(resource, limit) (*(limit) = (struct rlimit){0}, lacking("limits"))
#define setrlimit(resource, ...) ((void)(__VA_ARGS__), lacking("limits"))
