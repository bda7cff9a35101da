"""What every stage shares: params, table schemas, caches and worker processes."""
