/* The part of the stand-in library that its mistakes call. */
int toyAwake(void);
int toyHang(void);
int toyLose(void);
int toyPeek(void *handle);
int toySum(const int *terms, int count);
int toyWake_v2(void);
