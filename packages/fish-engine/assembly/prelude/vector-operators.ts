/** The build moves these into `v128`, which has no operators of its own. */
export class VectorOperators {
  @inline @operator('&')
  static and(a: v128, b: v128): v128 {
    return v128.and(a, b);
  }

  @inline @operator('|')
  static or(a: v128, b: v128): v128 {
    return v128.or(a, b);
  }

  @inline @operator.prefix('~')
  static not(a: v128): v128 {
    return v128.not(a);
  }
}
