float4x4 WorldViewProjection;

struct Varyings
{
    float4 Position : POSITION0;
    float2x3 Palette : TEXCOORD0;
    float2 UV : TEXCOORD3;
};

Varyings VS(float4 position : POSITION0, float2 uv : TEXCOORD0)
{
    Varyings output;
    output.Position = mul(position, WorldViewProjection);
    output.Palette = float2x3(1.0, 0.3, 0.2, 0.1, 0.4, 1.0);
    output.UV = uv;
    return output;
}

float4 PS(Varyings input) : COLOR0
{
    return float4(mul(input.UV, input.Palette), 1);
}

technique Main
{
    pass P0
    {
        VertexShader = compile vs_3_0 VS();
        PixelShader = compile ps_3_0 PS();
    }
}
