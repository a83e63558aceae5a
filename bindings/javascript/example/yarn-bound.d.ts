// The package has no types of its own.
declare module "yarn-bound";
