// What fxc accepts and Slang refuses, or writes in a way that GLSL ES 3.00 lacks. Slang gets the same sum spelled out.

//// gather-and-compare
Texture2D Image;
SamplerState Linear;
SamplerComparisonState Nearer;

float4 Texel(int2 place) { return Image.Load(int3(place & int2(7, 3), 0)); }

void Test(float4 a, float4 b, float4 c)
{
#ifdef __SLANG__
    int2 p = int2(floor(a.xy * float2(8, 4) - 0.5));
    Check(float4(Texel(p + int2(0, 1)).g, Texel(p + 1).g, Texel(p + int2(1, 0)).g, Texel(p).g));
    // Each texel is compared, and the results are filtered.
    float2 f = frac(a.xy * float2(8, 4) - 0.5);
    float4 passed = step(b.x, float4(Texel(p).r, Texel(p + int2(1, 0)).r, Texel(p + int2(0, 1)).r, Texel(p + 1).r));
    Check(lerp(lerp(passed.x, passed.y, f.x), lerp(passed.z, passed.w, f.x), f.y));
#else
    Check(Image.GatherGreen(Linear, a.xy));
    Check(Image.SampleCmpLevelZero(Nearer, a.xy, b.x));
#endif
}

//// mantissa-and-exponent
void Test(float4 a, float4 b, float4 c)
{
    float4 x = abs(a) * 37, exponent;
#ifdef __SLANG__
    exponent = floor(log2(x)) + 1;
    Check(x / exp2(exponent));
#else
    Check(frexp(x, exponent));
#endif
    Check(exponent);
}

//// thin-matrices
void Test(float4 a, float4 b, float4 c)
{
#ifdef __SLANG__
    Check(b.z * a);
    Check(dot(a, b));
    Check(float4(a.y, b.z, dot(c, b), dot(a, c)));
    Check(a * c.x + b);
#else
    float1x4 row = a;
    float4x1 column = b;
    Check(mul(column, row)[2]);
    Check(mul(row, column));
    Check(float4(row._12, column[2], mul(c, column), mul(row, c)));
    Check(mul(c.x, row) + transpose(column));
#endif
}

//// products-of-unequal-sizes
void Test(float4 a, float4 b, float4 c)
{
    float4x4 m = float4x4(a, b, c, a * b);
#ifdef __SLANG__
    Check(mul(float4(c.xyz, 0), m));
    Check(mul(m, float4(c.xy, 0, 0)));
#else
    Check(mul(c.xyz, m));
    Check(mul(m, c.xy));
#endif
}

//// struct-casts
struct Packed { float2 first; int whole; float last; };

void Test(float4 a, float4 b, float4 c)
{
#ifdef __SLANG__
    Packed one = { a.xy * 3, int(a.z * 3), a.w * 3 }, all = { b.xx, int(b.x), b.x };
    Check(float4(one.first, one.whole, one.last));
#else
    Packed one = (Packed)(a * 3), all = (Packed)b.x;
    Check((float4)one);
#endif
    Check(float4(all.first, all.whole, all.last));
}

//// out-arguments-of-another-type
void Scale(inout float x, out float3 spread) { x *= 2.5; spread = x * float3(1, 2, 3); }

void Test(float4 a, float4 b, float4 c)
{
    int whole = int(a.x * 4);
    float2x2 m = float2x2(b);
#ifdef __SLANG__
    float x = whole;
    float3 spread;
    Scale(x, spread);
    whole = int(x);
    m._12_21 = spread.xy;
    whole = int(whole * c.x);
#else
    Scale(whole, m._12_21);
    whole *= c.x;
#endif
    Check(float4(m[0], m[1]) + whole);
}
