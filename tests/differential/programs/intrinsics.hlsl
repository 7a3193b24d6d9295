//// trigonometry
void Test(float4 a, float4 b, float4 c)
{
    float4 s, k;
    sincos(a, s, k);
    Check(s);
    Check(k);
    Check(tan(a * 0.6));
    Check(asin(a / 2));
    Check(acos(a / 2));
    Check(atan(a));
    Check(atan2(a, b));
    Check(sinh(a));
    Check(cosh(a));
    Check(tanh(a));
    Check(degrees(a));
    Check(radians(a));
}

//// powers
void Test(float4 a, float4 b, float4 c)
{
    float4 p = abs(a) + 0.1;
    Check(exp(a));
    Check(exp2(a));
    Check(log(p));
    Check(log2(p));
    Check(log10(p));
    Check(pow(p, b));
    Check(pow(p, 2));
    Check(sqrt(p));
    Check(rsqrt(p));
    Check(rcp(a));
    Check(ldexp(a, floor(b)));
}

//// blending
void Test(float4 a, float4 b, float4 c)
{
    Check(lerp(a, b, c));
    Check(lerp(a, b, c.x));
    Check(lerp(0, 1, c));
    Check(step(a, b));
    Check(step(0.5, b));
    Check(step(a, a));
    Check(clamp(a, -1, abs(b)));
    Check(saturate(a));
    Check(min(a, 0));
    Check(max(0.25, a));
    Check(mad(a, b, c));
}

//// geometry
void Test(float4 a, float4 b, float4 c)
{
    float3 n = normalize(b.xyz), i = normalize(a.xyz);
    Check(float4(cross(a.xyz, b.xyz), dot(a, b)));
    Check(float4(length(a), length(a.x), distance(a, b), distance(a.xy, b.xy)));
    Check(float4(reflect(i, n), dot(a.x, b.x)));
    Check(float4(refract(i, n, 0.7), 0));
    Check(float4(refract(i, n, 1.6), 0));
    Check(faceforward(a, b, c));
}

//// splitting
// Slang crashes on its own `dst`.
#ifdef __SLANG__
#define dst(a, b) float4(1, a.y * b.y, a.z, b.w)
#endif

void Test(float4 a, float4 b, float4 c)
{
    float4 whole;
    Check(modf(a * 2, whole));
    Check(whole);
    Check(lit(a.x, abs(a.y), abs(a.z)));
    Check(dst(a, b));
    Check(float4(D3DCOLORtoUBYTE4(saturate(a))));
    Check(float4(isnan(a)));
    Check(float4(isinf(a)));
    Check(float4(isfinite(a)));
}

//// half-precision-bits
// Slang's result needs 16-bit types, so it gets the formulas; they hold for normal numbers that need no rounding.
#ifdef __SLANG__
#define f32tof16(x) (((asuint(x) >> 16) & 0x8000u) | (((asuint(x) & 0x7FFFFFFFu) >> 13) - (112u << 10)))
#define f16tof32(h) asfloat((((h) & 0x8000u) << 16) | ((((h) & 0x7FFFu) + (112u << 10)) << 13))
#endif

void Test(float4 a, float4 b, float4 c)
{
    Check(float4(f32tof16(a) >> 5));
    Check(f16tof32(f32tof16(b)));
    Check(f16tof32(uint4(abs(a) * 500) + 0x3800u));
}

//// derivatives
void Test(float4 a, float4 b, float4 c)
{
    // Direct3D's y runs down the screen. Slang's result is drawn here with y running up.
    #ifdef __SLANG__
    float down = -1;
    #else
    float down = 1;
    #endif
    float4 ramp = a * (wantedCheck + 1);
    Check(ddx(a));
    Check(ddy(ramp) * down);
    Check(fwidth(a));
}

//// clip-and-discard
void Test(float4 a, float4 b, float4 c)
{
    Check(a);
    if (wantedCheck == 0) clip(b.xy + 1);
    Check(b);
    if (wantedCheck == 1 && c.x > 0) discard;
    Check(c);
}
