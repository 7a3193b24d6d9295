//// remainders
void Test(float4 a, float4 b, float4 c)
{
    Check(fmod(a * 3, b));
    Check((a * 3) % b);
    Check(a % 0.3);
    Check(float4(int4(a * 9) % 4));
    Check(float4(int4(a * 9) / 4));
    Check(float4(int4(a * 9) % -4));
    Check(float4(int4(a * 9) / -4));
    a %= b;
    Check(a);
}

//// rounding
void Test(float4 a, float4 b, float4 c)
{
    Check(floor(a));
    Check(ceil(a));
    Check(trunc(a));
    Check(frac(a));
    Check(round(a * 3));
    Check(float4(sign(a)));
    Check(float4(int4(a * 2.5)));
    Check(float4(uint4(abs(a) * 100)));
}

//// round-halves-to-even
void Test(float4 a, float4 b, float4 c)
{
    float4 halves = floor(a * 3) + 0.5;
    #ifdef __SLANG__
    // Slang leaves the direction of a half to the driver; Direct3D takes the even neighbour.
    Check(2 * floor(halves / 2 + 0.5));
    #else
    Check(round(halves));
    #endif
}

//// smoothstep-with-reversed-edges
void Test(float4 a, float4 b, float4 c)
{
    #ifdef __SLANG__
    // SPIR-V leaves reversed edges undefined; Direct3D applies the formula.
    float4 t = saturate((a - 1.0) / (-1.5 - 1.0));
    Check(t * t * (3 - 2 * t));
    #else
    Check(smoothstep(1.0, -1.5, a));
    #endif
    Check(smoothstep(-1, 1, a));
    Check(smoothstep(b - 3, c + 3, a));
}

//// promotion
void Test(float4 a, float4 b, float4 c)
{
    int i = int(a.x * 5);
    uint u = uint(abs(a.y) * 5);
    bool p = a.z > 0, q = a.w > 0;
    Check(float4(i / 2, i / 2.0, 7 / 2 * a.x, i * 0.5));
    Check(float4(int(p) + int(q), p * a.x, i + p, u * q));
    Check(float4(i < u, (i + u) >> 28, u / 2, u - 1 > 100));
    Check(a * i + u);
    Check((a > b) * c);
    Check(float4(!i, !a.x, p == q, p != q));
}

//// literals
void Test(float4 a, float4 b, float4 c)
{
    Check(float4(1e-2, .5, 5., 1.5f) * a);
    Check(float4(0x1F, 017, 10u, 2.5e+1) * a);
    Check(float4(- -a.x, -(-1), +a.y, 1 - -a.z));
    Check(1.0.xxxx * a);
    Check((2).xxxx * a.x.xxxx);
}

//// precedence
void Test(float4 a, float4 b, float4 c)
{
    int4 i = int4(a * 8), j = int4(b * 8);
    Check(a - b - c);
    Check(a - (b - c));
    Check(a / b / c);
    Check(a / (b * c));
    Check(-(a + b) * c);
    Check(float4(i & 3 | j ^ 5));
    Check(float4(i + 1 << 2));
    Check(float4((i & 1) == 0));
    Check(float4(i & (j | 6)));
    Check(a.x > 0 ? b : a.y > 0 ? c : a);
    Check((a.x > 0 ? b : c).wzyx);
}

//// bits
void Test(float4 a, float4 b, float4 c)
{
    int4 i = int4(a * 50);
    uint4 u = asuint(b);
    Check(float4(i >> 2));
    Check(float4(i << 3));
    Check(float4(~i));
    Check(float4(u >> 23));
    Check(float4((u >> 12) & 0x7FFu));
    Check(asfloat(u ^ 0x80000000u));
    Check(asfloat(asint(c) & 0x7FFFFFFF));
    Check(float4(uint4(i) >> 24));
    Check(float4(abs(i)));
    Check(float4(clamp(i, -20, 30)));
    Check(float4(min(u >> 24, 100u)));
}

//// bit-counts
// GLSL ES 3.00 has none of these, so Slang gets them as loops.
#ifdef __SLANG__
uint4 CountBits(uint4 u) { uint4 n = 0; for (uint i = 0; i < 32; i++) n += (u >> i) & 1u; return n; }
uint4 Highest(uint4 u) { uint4 n = 0; for (uint i = 0; i < 32; i++) n = max(n, ((u >> i) & 1u) * i); return n; }
uint4 Reversed(uint4 u) { uint4 n = 0; for (uint i = 0; i < 32; i++) n |= ((u >> i) & 1u) << (31 - i); return n; }
uint4 Lowest(uint4 u) { return 31u - Highest(Reversed(u)); }
#else
#define CountBits countbits
#define Highest firstbithigh
#define Lowest firstbitlow
#define Reversed reversebits
#endif

void Test(float4 a, float4 b, float4 c)
{
    uint4 u = uint4(abs(a) * 5000) << 9;
    Check(float4(CountBits(u)));
    Check(float4(Highest(u)));
    Check(float4(Lowest(u)));
    Check(float4(Reversed(u) >> 12 & 2047u));
}

//// hashes
uint3 Pcg(uint3 v)
{
    v = v * 1664525u + 1013904223u;
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v ^= v >> 16u;
    return v;
}

void Test(float4 a, float4 b, float4 c)
{
    uint3 h = Pcg(uint3(int3(a.xyz * 64)));
    int n = int(a.w * 64);
    n = (n << 13) ^ n;
    n = n * (n * n * 15731 + 789221) + 1376312589;
    Check(float4(h >> 21, (n >> 20) & 2047));
    Check(float4(h & 2047u, n & 2047));
    Check(float4(h * (1.0 / 4294967296.0), (h.x * 3 + h.y * 5) & 1023u));
}

//// vector-conditions
void Test(float4 a, float4 b, float4 c)
{
    bool4 p = a > b, q = c < 0;
    Check(float4(p));
    Check(float4(p && q));
    Check(float4(p || q));
    Check(float4(!p));
    Check(p ? a : c);
    Check(select(q, b, c));
    Check(float4(q ? int4(a * 4) : int4(b * 4)));
    Check(float4(any(p), all(p), any(floor(a)), all(floor(a))));
    Check(float4(floor(a) == floor(b)));
    Check(float4(a.xy >= 0.5, 0.5 <= b.xy));
}

//// assignments
void Test(float4 a, float4 b, float4 c)
{
    int i = int(a.x * 9), j;
    float x, y;
    x = y = a.y;
    j = i++;
    Check(float4(i, j, x, y));
    j = --i * 2;
    x += y *= 2;
    Check(float4(i, j, x, y));
    i <<= 2; i |= 1; i %= 7; i /= 2;
    a.zx = a.xz;
    b.wy += c.xz;
    c++;
    Check(a); Check(b); Check(c);
    x = (y = 3, y + i);
    Check(float4(i, j, x, y));
}

//// implied-truncation
float First(float2 v) { return v.x - v.y; }

void Test(float4 a, float4 b, float4 c)
{
    float3 v = CUT(a, xyz);
    float s = CUT(b, x);
    float2 sum = CUT(a, xy) + c.zw;
    Check(float4(v, s));
    Check(float4(sum, First(CUT(c, xy)), dot(CUT(a, xyz), b.xyz)));
    Check(float4(lerp(CUT(a, xyz), b.xyz, c.x), 0));
}

//// long-chains
#define TIMES4(x) x x x x
#define TIMES64(x) TIMES4(TIMES4(TIMES4(x)))

void Test(float4 a, float4 b, float4 c)
{
    float4 sum = a TIMES64(+ b * 0.01 - c * 0.02);
    Check(sum);
    int n = 0;
    Check(TIMES64(a.x * 16 < n - 100 ? b :) c);
    TIMES64(if (a.y * 16 + 32 < ++n) sum = n; else) sum = -1;
    Check(sum);
}
