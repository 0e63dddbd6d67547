export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];
