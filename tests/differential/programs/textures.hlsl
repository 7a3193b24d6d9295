//// texture-2d
Texture2D Image;
SamplerState Linear;
float4 Read(Texture2D image, SamplerState state, float2 uv) { return image.SampleLevel(state, uv, 0); }

void Test(float4 a, float4 b, float4 c)
{
    Check(Image.Sample(Linear, a.xy * 0.1));
    Check(Image.SampleLevel(Linear, a.xy, abs(a.z)));
    Check(Image.SampleBias(Linear, a.xy * 0.1, 1));
    Check(Image.SampleGrad(Linear, a.xy, b.xy * 0.2, c.xy * 0.2));
    Check(Image.SampleLevel(Linear, a.xy, 0, int2(1, -2)));
    Check(Read(Image, Linear, b.xy));
}

//// texture-texels
Texture2D Image;
SamplerState Linear;

void Test(float4 a, float4 b, float4 c)
{
    int2 texel = int2(abs(a.xy) * 2);
    Check(Image.Load(int3(texel, 0)));
    Check(Image.Load(int3(texel / 2, 1)));
    Check(Image[uint2(texel)]);
    uint width, height;
    Image.GetDimensions(width, height);
    Check(float4(width, height, 0, 0));
}

//// texture-kinds
TextureCube Sky;
Texture3D Fog;
Texture2DArray Layers;
Texture2D<float> Heights;
SamplerState Linear;

void Test(float4 a, float4 b, float4 c)
{
    Check(Sky.SampleLevel(Linear, a.xyz, 0.5));
    Check(Fog.SampleLevel(Linear, a.xyz, 0));
    Check(Layers.SampleLevel(Linear, float3(a.xy, floor(abs(a.z))), 1));
    Check(float4(Heights.SampleLevel(Linear, a.xy, 0), 0, 0, 0));
}

//// old-samplers
#ifdef __SLANG__
Texture2D Old;
SamplerState Linear;
#define tex2D(s, uv) s.Sample(Linear, uv)
#define tex2Dlod(s, p) s.SampleLevel(Linear, p.xy, p.w)
#define tex2Dbias(s, p) s.SampleBias(Linear, p.xy, p.w)
#define tex2Dproj(s, p) s.Sample(Linear, p.xy / p.w)
#define tex2Dgrad(s, uv, x, y) s.SampleGrad(Linear, uv, x, y)
#else
texture Image;
sampler2D Old = sampler_state { Texture = <Image>; };
#endif

void Test(float4 a, float4 b, float4 c)
{
    Check(tex2D(Old, a.xy * 0.1));
    Check(tex2Dlod(Old, float4(a.xy, 9, abs(b.x))));
    Check(tex2Dbias(Old, float4(a.xy * 0.1, 9, 1)));
    Check(tex2Dproj(Old, float4(a.xy, 9, 8)));
    Check(tex2Dgrad(Old, a.xy, b.xy * 0.2, c.xy * 0.2));
}
