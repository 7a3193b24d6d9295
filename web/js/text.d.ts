/** The bundler imports a source as its text. */
declare module "*.dss" {
  const text: string;
  export default text;
}
