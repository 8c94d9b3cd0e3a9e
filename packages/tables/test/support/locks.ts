import Libsql from "libsql";
import pg from "pg";

/** Shuts out every write, as a careless tool would. Returns the way to let go. */
export async function lockDatabase(database: string, tables = "tables, instances") {
  if (database.startsWith("postgres:")) {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(`begin; lock table ${tables} in exclusive mode`);
    return () => client.end();
  }
  const connection = new Libsql(database);
  connection.exec("begin immediate");
  return async () => {
    connection.exec("rollback");
    connection.close();
  };
}
